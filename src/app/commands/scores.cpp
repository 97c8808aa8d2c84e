#include <algorithm>
#include <iterator>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "career/achievements.hpp"
#include "formats/date.hpp"
#include "formats/state_line.hpp"
#include "storage/files.hpp"
#include "storage/score_list.hpp"

namespace snake::app {
namespace {

using Json = nlohmann::ordered_json;

std::int64_t milliseconds_of(Duration time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

Json to_json(const storage::StudiedRound& studied) {
    const storage::Summary& round = studied.summary;
    std::vector<std::int64_t> splits;
    std::ranges::transform(studied.study.milestones, std::back_inserter(splits), milliseconds_of);
    return {
        {"score", round.score},
        {"length", round.length},
        {"steps", round.steps},
        {"time_ms", milliseconds_of(round.time)},
        {"phase", formats::phase_names[round.phase]},
        {"assisted", round.assisted},
        {"name", round.player},
        {"date", formats::iso_date_time(round.date)},
        {"seed", round.setup.seed},
        {"level", round.setup.level_name},
        {"challenge", round.setup.challenge},
        {"rules", Json::parse(formats::rules_object(round.setup.rules, formats::RuleGroup::goal))},
        {"splits_ms", splits}};
}

Json medals_of(const career::Career& career) {
    Json medals = Json::array();
    for (const career::Square square : career::all_squares) {
        if (const auto& [foods, award] = career[square]; award.result != career::Medal::none) {
            const BoardSize board = career::board_sizes.at(square.size);
            medals.push_back({{"mode", square.mode ? formats::mode_names[*square.mode] : "plain"},
                              {"size", career::size_names.at(square.size)},
                              {"board", {board.width, board.height}},
                              {"medal", career::medal_names[award.result]},
                              {"foods", foods.result},
                              {"assisted", award.needed_assistance()}});
        }
    }
    return medals;
}

Json dailies_of(const career::Career& career) {
    Json dailies = Json::array();
    for (const auto& [day, daily] : career.dailies) {
        dailies.push_back({{"date", formats::iso_date(day)},
                           {"score", daily.score},
                           {"medal", career::medal_names[daily.award.result]},
                           {"assisted", daily.assisted || daily.award.needed_assistance()}});
    }
    return dailies;
}

Json to_json(const career::Career& career) {
    std::vector<std::string_view> earned;
    std::vector<std::string_view> assisted;
    for (const career::Achievement achievement : career::earned_achievements(career)) {
        earned.push_back(career::achievement_names[achievement]);
        if (career::headway(career, achievement).needed_assistance()) {
            assisted.push_back(earned.back());
        }
    }
    return {{"stars", career.stars()},
            {"medals", medals_of(career)},
            {"achievements", earned},
            {"assisted_achievements", assisted},
            {"dailies", dailies_of(career)}};
}

std::filesystem::path folder_of(const std::optional<std::filesystem::path>& data_dir) {
    return data_dir ? *data_dir : storage::player_folder();
}

}  // namespace

void print_scores(const ScoresCommand& command, std::ostream& output) {
    storage::list_scores(
        folder_of(command.data_dir),
        [&output](const storage::StudiedRound& round) {
            print_line(output, to_json(round).dump(-1, ' ', false, Json::error_handler_t::replace));
        },
        report);
}

void print_progress(const ProgressCommand& command, std::ostream& output) {
    career::Career career;
    storage::list_scores(
        folder_of(command.data_dir),
        [&career](const storage::StudiedRound& round) { storage::add_to(career, round); }, report);
    print_line(output, to_json(career).dump());
}

}  // namespace snake::app
