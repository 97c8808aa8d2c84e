#pragma once

#include <filesystem>

#include <SQLiteCpp/Transaction.h>

#include "bots/bot.hpp"
#include "snake/round.hpp"
#include "storage/database.hpp"
#include "storage/queries.hpp"

namespace snake::storage {

/// The first 500 steps of a classic round, steered as the normal computer snake would.
inline formats::Replay usual_round() {
    Round round({});
    round.play();
    const auto bot = bots::make_bot(formats::BotKind::normal);
    for (int step = 0; step < 500; ++step) {
        round.press(0, bot->steer(round.state(), 0));
        round.advance();
    }
    return {round.recording(), false, "Ada", {}};
}

/// Stores that round 100,000 times, with no studies. Half are filed as classic, and the rest are
/// spread over the other presets.
inline void store_many_rounds(const std::filesystem::path& folder) {
    SQLite::Database database =
        open_database(folder / database_name, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(database);
    SQLite::Transaction transaction(database);
    const formats::Replay round = usual_round();
    const std::string text = formats::write_replay(round);
    Summary summary = summarise(round, replay(round.recording));
    for (std::size_t number = 0; number < 100'000; ++number) {
        summary.setup.rules = presets.at(number % 2 * (1 + number % (presets.size() - 1))).rules;
        summary.setup.seed = number;
        summary.score = static_cast<int>(number * 7919 % 200) * points_per_food;
        queries::add_score(database, summary, text);
    }
    transaction.commit();
}

}  // namespace snake::storage
