#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "net/protocol.hpp"

namespace snake::net {
namespace {

/// Each is also a file in tests/samples/net, which pins its bytes and seeds the fuzzer.
std::vector<std::pair<std::string, ClientMessage>> sample_requests() {
    using formats::LocalPlayer;
    const std::vector<StampedTurn> turns{{301}, {302, Direction::left, true}};
    return {{"join", Join{"Анна", {{LocalPlayer::own_keys}, {LocalPlayer::pad, 2}}, true}},
            {"ready", Ready{3, 5, true}},
            {"resync", Resync{}},
            {"input", TurnInput{Millis(70'000), 2, 300, {turns, {}}}},
            {"seats", ChangeSeats{{{LocalPlayer::wasd}}}},
            {"team", ChooseTeam{1, 4}}};
}

std::vector<std::pair<std::string, ServerMessage>> sample_reports() {
    Setup setup{.rules = {.versus = Versus::last_alive},
                .seats = 2,
                .walls = {{1, 1}},
                .players = {"@Ann", "hard"},
                .teams = {1, 2},
                .colours = {3, 0}};
    setup.version = 1;  // As the samples have it.
    Recording recording(setup);
    recording.append({{Direction::up, Direction::down}});
    Turns everyone;
    everyone.by_seat.fill(Direction::left);
    const Member ann{MemberId{1}, {{"Ann", {}, 3, 1, 0}, {"Ann 2"}}, 140, true};
    const match::Tally tally{
        {{formats::NamedPlayer{"蛇"}, 1, 4, 3, 250, 40}, {formats::BotKind::hard, 2, 1}}};
    return {{"welcome", Welcome{MemberId{5}, {1}}},
            {"settings", Proposal{4, {setup, true, {formats::BotKind::hard}, 2, {2}}}},
            {"roster", Roster{{ann, {MemberId{4}, {{"蛇"}}, 0, false, true, true}}, 2, 1, {0, 30}}},
            {"snapshot", Snapshot{1, {{0, formats::LocalPlayer::ijkl}}, recording}},
            {"steps", Steps{Millis(-31),
                            1,
                            Millis(9000),
                            40,
                            {{}, everyone, {.call_off = true}},
                            0xFFFFFFFF,
                            {41}}},
            {"chunk", Chunk{true, "bytes"}},
            {"tally", tally}};
}

void check_sample(const std::string& name, const auto& message, auto decode) {
    SCOPED_TRACE(name);
    const std::string bytes = encode(message);
    std::ostringstream stored;
    stored << std::ifstream(SNAKE_SAMPLES "/net/" + name + ".bin", std::ios::binary).rdbuf();
    EXPECT_EQ(bytes, stored.str()) << "a change on the wire needs a new protocol_version";
    EXPECT_EQ(decode(bytes), message);
    EXPECT_EQ(decode(bytes + '\0'), std::nullopt);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_EQ(decode(bytes.substr(0, size)), std::nullopt);
    }
}

TEST(Messages, EachHasItsPinnedBytesAndIsReadOnlyWhole) {
    for (const auto& [name, request] : sample_requests()) {
        check_sample(name, request, decode_client_message);
    }
    for (const auto& [name, report] : sample_reports()) {
        check_sample(name, report, decode_server_message);
    }
}

TEST(Messages, TheLongestFitTheirLimits) {
    constexpr int most = std::numeric_limits<int>::max();
    std::string name;
    for (std::size_t each = 0; each < max_name; ++each) {
        name += "\U0001F40D";
    }
    const Millis late = std::chrono::years(30);
    Turns everyone;
    everyone.by_seat.fill(Direction::left);
    everyone.call_off = true;
    const std::vector stamps(max_seats,
                             std::vector(max_turns_at_once / max_seats, StampedTurn{most}));
    EXPECT_TRUE(decode_client_message(encode(Join{name, std::vector<SeatRequest>(max_seats)})));
    EXPECT_TRUE(decode_client_message(encode(TurnInput{late, most, most, stamps})));
    const std::vector turns(max_steps_at_once, everyone);
    const std::vector<std::int64_t> consumed(max_seats, most);
    EXPECT_LE(encode(Steps{late, most, late, most, turns, most, consumed}).size(),
              max_packet_bytes);
    EXPECT_LE(encode(Chunk{true, std::string(max_chunk_bytes, 'x')}).size(), max_packet_bytes);
}

TEST(Messages, ANameMustBeTidy) {
    for (const char* name : {"a\tb", "\xC3", " a", "123456789012345678901"}) {
        EXPECT_FALSE(decode_client_message(encode(Join{name}))) << name;
        EXPECT_TRUE(decode_client_message(encode(Join{tidy_name(name)}))) << name;
    }
}

}  // namespace
}  // namespace snake::net
