#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "career/career.hpp"
#include "formats/problem.hpp"
#include "storage/records.hpp"

namespace snake::storage {

/// The player's scores and saves, in `snake.db`. No call waits for the disk: one thread does the
/// work in order. Nothing throws either; a failure is reported and its answer is empty.
/// An answer reflects all earlier calls. While the disk fails, memory is the fallback.
class Archive {
public:
    /// Both are called on the archive's thread: `report` with a problem, `wake` after each answer.
    Archive(std::filesystem::path folder, formats::ProblemReporter report,
            std::function<void()> wake);

    /// Finishes all writes.
    ~Archive();

    /// Stores the score and deletes the round's save, both or neither. A named save stays, and a
    /// current one of another round is set aside. A network match has no save, and leaves all as
    /// they are.
    void finish(formats::Replay replay, Summary summary, std::optional<SaveId> save);

    /// Counts a run of a time trial that was left before its end, and keeps its splits.
    void give_up(Category trial, career::Splits splits);

    /// The last finished round with this seed goes on from an earlier step. Once it has ended
    /// again, only that counts in the totals.
    void note_rewound(std::uint64_t seed);

    /// Writes or overwrites `save`, and with that deletes the save that it was continued from,
    /// unless that is named. A current save sets aside any other that was current.
    void keep(Save save, SavedRound round, std::optional<SaveId> replaces = {});
    void forget(SaveId save);

    std::future<std::optional<std::pair<SaveId, SavedRound>>> round_to_continue();
    std::future<std::vector<Save>> saves();  ///< Newest first.
    std::future<std::optional<SavedRound>> load(SaveId save);

    std::future<std::optional<int>> best_score(Category category);
    std::future<std::optional<Standing>> standing(Summary summary);
    std::future<std::vector<CategoryResult>> overview();  ///< The last played first.
    std::future<ScoreBoard> score_board(Category category);
    std::future<TrialRuns> trial_runs(Category trial);
    std::future<MatchTally> matches();
    std::future<Totals> totals();
    std::future<std::optional<formats::Replay>> load(ScoreId score);

    /// What the stored rounds have earned; null until they have been counted, which the first call
    /// starts. Soon after each `finish`, another object takes its place.
    std::shared_ptr<const career::Career> career();

    /// Into the folder `replays`, never over another file. Answers with the new file's path.
    std::future<std::optional<std::filesystem::path>> export_replay(ScoreId score);

    /// Waits until all that was asked for so far is done.
    void flush();

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::storage
