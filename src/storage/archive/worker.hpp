#pragma once

#include <type_traits>

#include "storage/archive/archive.hpp"
#include "storage/archive/database.hpp"
#include "storage/background_saver.hpp"

namespace snake::storage {

/// Whether a change is one that a backup should soon hold.
enum class Worth : std::uint8_t { passing, lasting };

/// Runs the archive's queries on its thread, and has backups made on another.
class Archive::Worker {
public:
    Worker(std::filesystem::path folder, std::function<void(std::string)> report,
           std::function<void()> wake);
    ~Worker();

    const std::filesystem::path& folder() const { return folder_; }

    void write(Worth worth, Database::Change change);

    /// Answers with what `work()` returns, or with an empty value if it throws.
    template <typename Work>
    auto answer(Work work) {
        using Answer = std::invoke_result_t<Work>;
        const auto promise = std::make_shared<std::promise<Answer>>();
        std::future<Answer> future = promise->get_future();
        jobs_.post({[this, promise, work = std::move(work)] {
            Answer result{};
            reporting([&] { result = work(); });
            promise->set_value(std::move(result));
            wake_();
        }});
        return future;
    }

    /// Answers with `query(connection, arguments...)`.
    template <typename Query, typename... Arguments>
    auto ask(Query query, Arguments... arguments) {
        return answer([this, query, ... arguments = std::move(arguments)] {
            std::invoke_result_t<Query, sql::Connection&, Arguments...> result{};
            database_.read([&](sql::Connection& open) { result = query(open, arguments...); });
            return result;
        });
    }

    void flush() { jobs_.flush(); }

private:
    void reporting(const std::function<void()>& work);
    void request_backup();
    void make_backup();

    std::filesystem::path folder_;
    std::function<void(std::string)> report_;
    std::function<void()> wake_;
    Database database_;
    bool backup_due_ = false;
    bool backup_requested_ = false;
    bool backup_failure_reported_ = false;
    JobQueue jobs_;
    // Last, so that a backup made while closing can still post a job. The first of a run does not
    // wait, so that any damage comes to light while the player is there to be told.
    BackgroundSaver first_backup_{std::chrono::milliseconds(0)};
    BackgroundSaver later_backups_{std::chrono::minutes(5)};
};

}  // namespace snake::storage
