#include "storage/archive/archive.hpp"

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/archive/replay_export.hpp"
#include "storage/archive/save_queries.hpp"
#include "storage/archive/schema.hpp"
#include "storage/archive/score_queries.hpp"
#include "storage/archive/worker.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

std::optional<formats::Replay> stored_replay(sql::Connection& database, ScoreId id) {
    const std::optional<std::string> text = queries::replay_text(database, id);
    return text ? std::optional(formats::read_replay(*text, database_name)) : std::nullopt;
}

std::optional<fs::path> export_to(sql::Connection& database, ScoreId id, const fs::path& folder) {
    const std::optional<Score> score = queries::score(database, id);
    const std::optional<formats::Replay> replay = stored_replay(database, id);
    if (!score || !replay) {
        return std::nullopt;
    }
    return write_new_replay(folder, score->summary, formats::write_replay(*replay));
}

/// Up to date, without a change to the file.
std::optional<sql::Connection> open_to_list(const fs::path& file) {
    std::optional<sql::Connection> database = open_existing(file);
    if (!database || schema_version(*database) == latest_schema_version()) {
        return database;
    }
    sql::Connection copy;
    copy.copy_from(*database);
    migrate(copy);
    return copy;
}

}  // namespace

Archive::Archive(fs::path folder, std::function<void(std::string)> report,
                 std::function<void()> wake)
    : worker_(std::make_unique<Worker>(std::move(folder), std::move(report), std::move(wake))) {}

Archive::~Archive() = default;

void Archive::finish(formats::Replay replay, Summary summary, std::optional<SaveId> save) {
    auto change = [replay = std::move(replay), summary = std::move(summary),
                   save](sql::Connection& database) {
        queries::add_score(database, summary, formats::write_replay(replay));
        if (save) {
            queries::delete_unless_named(database, *save);
            queries::set_aside_current(database);
        }
    };
    worker_->write(Worth::lasting, {std::move(change)});
}

void Archive::keep(Save save, SavedRound round, std::optional<SaveId> replaces) {
    const Worth worth = save.kind == SaveKind::named ? Worth::lasting : Worth::passing;
    std::string topic =
        fmt::format("{} {} {}", static_cast<std::int64_t>(save.id), static_cast<int>(save.kind),
                    static_cast<std::int64_t>(replaces.value_or(save.id)));
    auto change = [save = std::move(save), round = std::move(round),
                   replaces](sql::Connection& database) {
        if (replaces) {
            queries::delete_unless_named(database, *replaces);
        }
        queries::put_save(database, save, round);
    };
    worker_->write(worth, {std::move(change), std::move(topic)});
}

void Archive::forget(SaveId save) {
    worker_->write(Worth::passing,
                   {[save](sql::Connection& database) { queries::delete_save(database, save); }});
}

std::future<std::optional<std::pair<SaveId, SavedRound>>> Archive::round_to_continue() {
    return worker_->ask(queries::current_round);
}

std::future<std::vector<Save>> Archive::saves() {
    return worker_->ask(queries::saves);
}

std::future<std::optional<SavedRound>> Archive::load(SaveId save) {
    return worker_->ask(queries::saved_round, save);
}

std::future<std::optional<int>> Archive::best_score(Category category) {
    return worker_->ask(queries::best_score, std::move(category));
}

std::future<std::vector<Category>> Archive::categories() {
    return worker_->ask(queries::categories);
}

std::future<ScoreBoard> Archive::score_board(Category category) {
    return worker_->ask(queries::score_board, std::move(category));
}

std::future<std::vector<ChallengeResult>> Archive::challenges() {
    return worker_->ask(queries::challenges);
}

std::future<Totals> Archive::totals() {
    return worker_->ask(queries::totals);
}

std::future<std::optional<formats::Replay>> Archive::load(ScoreId score) {
    return worker_->ask(stored_replay, score);
}

std::future<std::optional<formats::Replay>> Archive::import_replay(fs::path file) {
    return worker_->answer([file = std::move(file)] {
        return std::optional(formats::read_replay(read_file(file, formats::max_replay_bytes),
                                                  formats::to_utf8(file)));
    });
}

std::future<std::optional<fs::path>> Archive::export_replay(ScoreId score) {
    return worker_->ask(export_to, score, worker_->folder() / "replays");
}

void Archive::flush() {
    worker_->flush();
}

void for_each_score(const fs::path& folder, const std::function<void(const Summary&)>& visit) {
    const fs::path file = folder / database_name;
    const auto refusal = [&](std::string_view cause) {
        return formats::InputError(
            formats::one_line(fmt::format("cannot read {}: {}", formats::to_utf8(file), cause)));
    };
    try {
        std::optional<sql::Connection> database = open_to_list(file);
        // In batches, so that a slow visitor holds no lock against a running game.
        constexpr int batch_size = 256;
        for (ScoreId last{}; database;) {
            const std::vector<Score> batch = queries::scores_after(*database, last, batch_size);
            if (batch.empty()) {
                return;
            }
            if (batch.back().id <= last) {
                throw sql::Damaged("its scores are out of order");
            }
            for (const Score& score : batch) {
                visit(score.summary);
            }
            last = batch.back().id;
        }
    } catch (const sql::Error& error) {
        throw refusal(error.what());
    } catch (const fs::filesystem_error& error) {
        throw refusal(error.code().message());
    }
}

}  // namespace snake::storage
