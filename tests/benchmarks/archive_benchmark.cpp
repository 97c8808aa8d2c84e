// The archive with 100,000 stored rounds, from asking until the answer is there.

#include <SQLiteCpp/Transaction.h>
#include <benchmark/benchmark.h>

#include "desktop/temp_folder.hpp"
#include "snake/round.hpp"
#include "storage/archive.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"
#include "storage/queries.hpp"
#include "storage/score_list.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr int stored_rounds = 100'000;

/// A staircase of 300 steps with 60 turns.
formats::Replay usual_round() {
    Round round({});
    for (int step = 0; step < 300; ++step) {
        round.press(0, step % 10 < 5 ? Direction::down : Direction::right);
        round.advance();
    }
    return {round.recording(), false, "Ada", {}};
}

/// Half of the rounds are classic, and the rest are spread over the other presets.
void fill(const fs::path& folder, const formats::Replay& round, Summary summary) {
    SQLite::Database database =
        open_database(folder / "snake.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(database);
    SQLite::Transaction transaction(database);
    const std::string text = formats::write_replay(round);
    for (std::size_t number = 0; number < stored_rounds; ++number) {
        summary.setup.rules = presets.at(number % 2 * (1 + number % (presets.size() - 1))).rules;
        summary.setup.seed = number;
        summary.score = static_cast<int>(number * 7919 % 200) * points_per_food;
        queries::add_score(database, summary, text);
    }
    transaction.commit();
}

Archive open(const fs::path& folder) {
    return {folder,
            [](const formats::Problem& problem) { throw std::runtime_error(problem.detail); },
            [] {}};
}

void add(const char* name, const std::function<void()>& work) {
    benchmark::RegisterBenchmark(name,
                                 [work](benchmark::State& timer) {
                                     while (timer.KeepRunning()) {
                                         work();
                                     }
                                 })
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
}

void run_benchmarks() {
    const desktop::TempFolder temporary;
    const fs::path& folder = temporary.path();
    const formats::Replay round = usual_round();
    const Summary summary = summarise(round, replay(round.recording));
    fill(folder, round, summary);

    Archive archive = open(folder);
    const Category classic = Category::of({}, false);
    const auto keep = [&] {
        archive.keep({SaveId{1}, SaveKind::current, "", summary}, {round, {}});
        archive.flush();
    };
    keep();
    add("open_and_continue", [&] { open(folder).round_to_continue().get().value(); });
    add("best_score", [&] { archive.best_score(classic).get().value(); });
    add("overview", [&] { archive.overview().get(); });
    const auto count_career = [&] {
        Archive launched = open(folder);
        launched.career();
        launched.flush();
    };
    add("first_career", [&] {
        open_database(folder / "snake.db", SQLite::OPEN_READWRITE).exec("DELETE FROM studies");
        count_career();
    });
    add("career", count_career);
    add("score_board", [&] { archive.score_board(classic).get(); });
    add("totals", [&] { archive.totals().get(); });
    add("keep", keep);
    add("back_up", [&] { back_up(folder); });
    add("list_scores", [&] { list_scores(folder, [](const StudiedRound&) {}, {}); });
    benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace snake::storage

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    try {
        snake::storage::run_benchmarks();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
