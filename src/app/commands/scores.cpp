#include <type_traits>
#include <variant>

#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "formats/date.hpp"
#include "formats/rule_fields.hpp"
#include "storage/files.hpp"
#include "storage/score_list.hpp"

namespace snake::app {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const Rules& rules) {
    Json json;
    for (const formats::RuleField& rule : formats::rule_fields) {
        const auto value_of = [&]<typename Type>(Type Rules::*member) -> Json {
            if constexpr (std::is_integral_v<Type>) {
                return rules.*member;
            } else if constexpr (std::is_same_v<Type, BoardSize>) {
                return {(rules.*member).width, (rules.*member).height};
            } else {
                return rule.write(rules);
            }
        };
        if (rule.group != formats::RuleGroup::match) {
            json[rule.name_with_underscores()] = std::visit(value_of, rule.member);
        }
    }
    return json;
}

Json to_json(const storage::Summary& round) {
    return {{"score", round.score},
            {"length", round.length},
            {"steps", round.steps},
            {"time_ms", round.time.count() / 1000},
            {"phase", formats::phase_names[round.phase]},
            {"assisted", round.assisted},
            {"name", round.player},
            {"date", formats::iso_date_time(round.date)},
            {"seed", round.setup.seed},
            {"level", round.setup.level_name},
            {"challenge", round.setup.challenge},
            {"rules", to_json(round.setup.rules)}};
}

}  // namespace

void print_scores(const ScoresCommand& command, std::ostream& output) {
    storage::list_scores(
        command.data_dir ? *command.data_dir : storage::player_folder(),
        [&output](const storage::Summary& round) {
            print_line(output, to_json(round).dump(-1, ' ', false, Json::error_handler_t::replace));
        },
        report);
}

}  // namespace snake::app
