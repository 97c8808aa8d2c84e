// The archive with 100,000 stored rounds, from asking until the answer is there.

#include <benchmark/benchmark.h>

#include "benchmarks/many_rounds.hpp"
#include "desktop/temp_folder.hpp"
#include "storage/archive.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"
#include "storage/score_list.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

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
    store_many_rounds(folder);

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
