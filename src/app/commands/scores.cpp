#include "app/commands/scores.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "app/commands/print_line.hpp"
#include "formats/mode_list.hpp"
#include "formats/names.hpp"
#include "storage/archive/archive.hpp"
#include "storage/folder.hpp"

namespace snake::app {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Rules& rules) {
    return {{"board", {rules.board.width, rules.board.height}},
            {"edges", formats::edges_names[rules.edges]},
            {"length", rules.length},
            {"heading", formats::direction_names[rules.heading]},
            {"step_ms", rules.step_ms},
            {"rising_speed", rules.rising_speed},
            {"food", rules.food},
            {"mixed_fruit", rules.mixed_fruit},
            {"modes", formats::write_modes(rules.modes)},
            {"target", rules.target}};
}

Json to_json(const storage::Summary& round) {
    const auto seconds = static_cast<std::time_t>(round.date.time_since_epoch().count());
    return {{"score", round.score},
            {"length", round.length},
            {"steps", round.steps},
            {"time_ms", round.time.count() / 1000},
            {"phase", formats::phase_names[round.phase]},
            {"assisted", round.assisted},
            {"name", round.player},
            {"date", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds))},
            {"seed", round.setup.seed},
            {"level", round.setup.level_name},
            {"challenge", round.setup.challenge},
            {"rules", to_json(round.setup.rules)}};
}

}  // namespace

void print_scores(const ScoresCommand& command, std::ostream& output) {
    storage::for_each_score(
        command.data_dir ? *command.data_dir : storage::player_folder(),
        [&output](const storage::Summary& round) {
            print_line(output, to_json(round).dump(-1, ' ', false, Json::error_handler_t::replace));
        });
}

}  // namespace snake::app
