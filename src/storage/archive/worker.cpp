#include "storage/archive/worker.hpp"

#include <fmt/core.h>

#include "formats/text.hpp"
#include "storage/archive/backups.hpp"

namespace snake::storage {

Archive::Worker::Worker(std::filesystem::path folder, std::function<void(std::string)> report,
                        std::function<void()> wake)
    : folder_(std::move(folder)),
      report_(std::move(report)),
      wake_(std::move(wake)),
      database_(folder_, report_) {}

Archive::Worker::~Worker() {
    jobs_.post({[this] {
        reporting([this] { database_.catch_up(); });
        request_backup();
    }});
    jobs_.flush();
}

void Archive::Worker::write(Worth worth, Database::Change change) {
    std::string topic = change.topic;
    auto run = [this, worth, change = std::move(change)]() mutable {
        reporting([&] { database_.write(std::move(change)); });
        backup_due_ = backup_due_ || worth == Worth::lasting;
        request_backup();
    };
    jobs_.post({std::move(run), std::move(topic)});
}

void Archive::Worker::reporting(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        report_(formats::one_line(error.what()));
    }
}

void Archive::Worker::request_backup() {
    if (database_.is_on_disk() && std::exchange(backup_due_, false)) {
        BackgroundSaver& saver =
            std::exchange(backup_requested_, true) ? later_backups_ : first_backup_;
        saver.submit([this] { make_backup(); });
    }
}

void Archive::Worker::make_backup() {
    try {
        if (!back_up(folder_)) {
            jobs_.post({[this] { reporting([this] { database_.repair(); }); }});
        }
    } catch (const std::exception& error) {
        jobs_.post({[this, cause = formats::one_line(error.what())] {
            if (database_.is_on_disk() && !std::exchange(backup_failure_reported_, true)) {
                report_(fmt::format("scores are not being backed up: {}", cause));
            }
        }});
    }
}

}  // namespace snake::storage
