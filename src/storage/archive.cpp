#include "storage/archive.hpp"

#include <atomic>
#include <chrono>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

#include "formats/date.hpp"
#include "formats/text.hpp"
#include "storage/backups.hpp"
#include "storage/career_counter.hpp"
#include "storage/database.hpp"
#include "storage/failsafe_database.hpp"
#include "storage/files.hpp"
#include "storage/queries.hpp"
#include "storage/studies.hpp"
#include "storage/worker.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;
using formats::Trouble;

/// "DATE-SCORE-PLAYER".
std::string export_stem(const Summary& summary) {
    constexpr std::size_t longest_player = 24;
    return fmt::format("{}-{}{}{}",
                       formats::iso_date(std::chrono::floor<std::chrono::days>(summary.date)),
                       summary.score, summary.player.empty() ? "" : "-",
                       safe_file_name(formats::first_characters(summary.player, longest_player)));
}

std::optional<fs::path> export_to(SQLite::Database& database, ScoreId id, const fs::path& folder) {
    const std::optional<Score> score = queries::score(database, id);
    const std::optional<formats::Replay> replay = queries::replay(database, id);
    if (!score || !replay) {
        return std::nullopt;
    }
    fs::path path = unused_path(folder, export_stem(score->summary), formats::replay_extension);
    write_atomically(path, formats::write_replay(*replay));
    return path;
}

}  // namespace

/// Runs the queries on one thread, and makes backups on another.
class Archive::Impl {
public:
    Impl(fs::path folder, formats::ProblemReporter report, std::function<void()> wake)
        : folder_(std::move(folder)),
          report_(std::move(report)),
          wake_(std::move(wake)),
          database_(folder_, report_) {}

    ~Impl() {
        is_closing_ = true;
        jobs_.post({[this] {
            report_failure_of(Trouble::database_unusable, [this] { database_.retry_writes(); });
            request_backup();
        }});
        flush();
    }

    const fs::path& folder() const { return folder_; }

    void flush() {
        do {
            jobs_.flush();
        } while (is_catching_up_);
    }

    std::shared_ptr<const career::Career> career() {
        if (!std::exchange(is_career_wanted_, true)) {
            renew_career();
        }
        return counter_.published();
    }

    void renew_career() {
        if (is_career_wanted_) {
            jobs_.post({[this] {
                if (!is_catching_up_.exchange(true)) {
                    catch_up();
                }
            }});
        }
    }

    void write(FailsafeDatabase::Change change, bool needs_backup) {
        std::string key = change.key;
        auto run = [this, needs_backup, change = std::move(change)]() mutable {
            report_failure_of(Trouble::database_unusable,
                              [&] { database_.write(std::move(change)); });
            backup_due_ = backup_due_ || needs_backup;
            request_backup();
        };
        jobs_.post({std::move(run), std::move(key)});
    }

    /// Answers with `query(database, arguments...)`, or with an empty value if it throws.
    template <Trouble OnFailure = Trouble::record_not_read, typename Query, typename... Arguments>
    auto read(Query query, Arguments... arguments) {
        using Result = std::invoke_result_t<Query, SQLite::Database&, Arguments...>;
        const auto promise = std::make_shared<std::promise<Result>>();
        std::future<Result> future = promise->get_future();
        jobs_.post({[this, promise, query, ... arguments = std::move(arguments)] {
            Result result{};
            report_failure_of(OnFailure, [&] {
                database_.read([&](SQLite::Database& open) { result = query(open, arguments...); });
            });
            promise->set_value(std::move(result));
            wake_();
        }});
        return future;
    }

private:
    void report_failure_of(Trouble trouble, const std::function<void()>& work) {
        try {
            work();
        } catch (const std::exception& error) {
            report_({trouble, formats::one_line(message_of(error))});
        }
    }

    /// One batch, and then any other job goes first.
    void catch_up() {
        bool has_more = false;
        if (!is_closing_) {
            report_failure_of(Trouble::record_not_read,
                              [&] { has_more = counter_.count_some(database_); });
        }
        if (has_more) {
            jobs_.post({[this] { catch_up(); }});
            return;
        }
        counter_.publish();
        is_catching_up_ = false;
        wake_();
    }

    void request_backup() {
        if (database_.is_on_disk() && std::exchange(backup_due_, false)) {
            backups_.post_latest([this] { make_backup(); });
        }
    }

    void make_backup() {
        // The first does not wait, so that damage is found while the player is there to be told.
        backups_.set_delay(std::chrono::minutes(5));
        try {
            if (!back_up(folder_)) {
                jobs_.post({[this] {
                    report_failure_of(Trouble::database_unusable, [this] { database_.repair(); });
                }});
            }
        } catch (const std::exception& error) {
            jobs_.post({[this, cause = formats::one_line(message_of(error))] {
                if (database_.is_on_disk() && !std::exchange(backup_failure_reported_, true)) {
                    report_({Trouble::not_backed_up,
                             fmt::format("scores are not being backed up: {}", cause)});
                }
            }});
        }
    }

    fs::path folder_;
    formats::ProblemReporter report_;
    std::function<void()> wake_;
    FailsafeDatabase database_;
    bool backup_due_ = false;
    bool backup_failure_reported_ = false;
    CareerCounter counter_;
    bool is_career_wanted_ = false;
    std::atomic<bool> is_catching_up_ = false;
    std::atomic<bool> is_closing_ = false;
    Worker jobs_;
    Worker backups_;  // Last, so that a backup made while closing can still post a job.
};

Archive::Archive(fs::path folder, formats::ProblemReporter report, std::function<void()> wake)
    : impl_(std::make_unique<Impl>(std::move(folder), std::move(report), std::move(wake))) {}

Archive::~Archive() = default;

void Archive::finish(formats::Replay replay, Summary summary, std::optional<SaveId> save) {
    auto change = [replay = std::move(replay), summary = std::move(summary),
                   save](SQLite::Database& database) {
        queries::add_score(database, summary, formats::write_replay(replay));
        if (save) {
            queries::delete_unless_named(database, *save);
            queries::set_aside_current(database);
        }
    };
    impl_->write({std::move(change)}, /*needs_backup=*/true);
    impl_->renew_career();
}

void Archive::give_up(Category trial, career::Splits splits) {
    impl_->write(
        {[trial = std::move(trial), splits = std::move(splits)](SQLite::Database& database) {
            queries::add_given_up_run(database, trial, splits);
        }},
        /*needs_backup=*/true);
}

void Archive::note_rewound(std::uint64_t seed) {
    impl_->write({[seed](SQLite::Database& database) { queries::mark_rewound(database, seed); }},
                 /*needs_backup=*/false);
}

void Archive::keep(Save save, SavedRound round, std::optional<SaveId> replaces) {
    const bool needs_backup = save.kind == SaveKind::named;
    std::string key =
        fmt::format("{} {} {}", static_cast<std::int64_t>(save.id), static_cast<int>(save.kind),
                    static_cast<std::int64_t>(replaces.value_or(save.id)));
    auto change = [save = std::move(save), round = std::move(round),
                   replaces](SQLite::Database& database) {
        if (replaces) {
            queries::delete_unless_named(database, *replaces);
        }
        queries::put_save(database, save, round);
    };
    impl_->write({std::move(change), std::move(key)}, needs_backup);
}

void Archive::forget(SaveId save) {
    impl_->write({[save](SQLite::Database& database) { queries::delete_save(database, save); }},
                 /*needs_backup=*/false);
}

std::future<std::optional<std::pair<SaveId, SavedRound>>> Archive::round_to_continue() {
    return impl_->read(queries::current_round);
}

std::future<std::vector<Save>> Archive::saves() {
    return impl_->read(queries::saves);
}

std::future<std::optional<SavedRound>> Archive::load(SaveId save) {
    return impl_->read(queries::saved_round, save);
}

std::future<std::optional<int>> Archive::best_score(Category category) {
    return impl_->read(queries::best_score, std::move(category));
}

std::future<std::optional<Standing>> Archive::standing(Summary summary) {
    return impl_->read(queries::standing, std::move(summary));
}

std::future<std::vector<CategoryResult>> Archive::overview() {
    return impl_->read(queries::overview);
}

std::future<ScoreBoard> Archive::score_board(Category category) {
    return impl_->read(queries::score_board, std::move(category));
}

std::future<TrialRuns> Archive::trial_runs(Category trial) {
    return impl_->read(queries::trial_runs, std::move(trial));
}

std::shared_ptr<const career::Career> Archive::career() {
    return impl_->career();
}

std::future<MatchTally> Archive::matches() {
    return impl_->read(queries::matches);
}

std::future<Totals> Archive::totals() {
    return impl_->read(queries::totals);
}

std::future<std::optional<formats::Replay>> Archive::load(ScoreId score) {
    return impl_->read(queries::replay, score);
}

std::future<std::optional<fs::path>> Archive::export_replay(ScoreId score) {
    return impl_->read<Trouble::not_exported>(export_to, score, impl_->folder() / "replays");
}

void Archive::flush() {
    impl_->flush();
}

}  // namespace snake::storage
