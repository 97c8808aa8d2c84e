#pragma once

#include <gmock/gmock.h>

#include "desktop/temp_folder.hpp"
#include "snake/round.hpp"
#include "storage/archive.hpp"
#include "storage/files.hpp"
#include "storage/score_list.hpp"

namespace snake::storage {

/// A few steps of a classic round, with one turn and one press still waiting.
inline SavedRound short_round(std::uint64_t seed, std::string player = "Ada",
                              int version = rules_version) {
    Round round(snake::Setup{.seed = seed, .version = version});
    round.press(0, Direction::up);
    for (int step = 0; step < 5; ++step) {
        round.advance();
    }
    const formats::Date date(std::chrono::seconds(1'700'000'000));
    return {{round.recording(), false, std::move(player), date}, {Direction::left}};
}

inline Summary summary_of(const formats::Replay& played) {
    return summarise(played, replay(played.recording));
}

/// The round's seed is its score too.
inline void finish(Archive& archive, int score, SaveId save = {}) {
    const formats::Replay played = short_round(static_cast<std::uint64_t>(score)).replay;
    Summary summary = summary_of(played);
    summary.score = score;
    archive.finish(played, summary, save);
}

/// The round's seed is the save's id too.
inline void keep(Archive& archive, int id, SaveKind kind = SaveKind::current,
                 std::optional<SaveId> replaces = {}) {
    const SavedRound round = short_round(static_cast<std::uint64_t>(id));
    archive.keep({SaveId{id}, kind, "", summary_of(round.replay)}, round, replaces);
}

inline std::vector<Category> categories_in(Archive& archive) {
    std::vector<Category> categories;
    std::ranges::transform(archive.overview().get(), std::back_inserter(categories),
                           &CategoryResult::category);
    return categories;
}

inline career::Career career_in(Archive& archive) {
    archive.career();
    archive.flush();
    return *archive.career();
}

class ArchiveFixture : public testing::Test {
protected:
    Archive open() {
        return {folder,
                [this](formats::Problem problem) { messages.push_back(std::move(problem.detail)); },
                [] {}};
    }

    void play_once(const std::vector<int>& scores) {
        Archive archive = open();
        for (const int score : scores) {
            finish(archive, score);
        }
    }

    std::vector<int> stored_scores() {
        std::vector<int> scores;
        list_scores(
            folder, [&](const StudiedRound& round) { scores.push_back(round.summary.score); },
            [this](std::string message) { messages.push_back(std::move(message)); });
        return scores;
    }

    static std::string bytes_of(const std::filesystem::path& path) {
        return read_file(path, 1 << 24);
    }

    desktop::TempFolder temporary;
    std::filesystem::path folder = temporary.path() / "змея ?#%20";
    std::filesystem::path file = folder / "snake.db";
    std::vector<std::string> messages;
    Category classic = Category::of({}, false);
};

}  // namespace snake::storage
