#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "net/protocol.hpp"

namespace snake::net {
namespace {

/// Each is also a file in tests/samples/net, which pins its bytes and seeds the fuzzer.
std::vector<std::pair<std::string, ClientMessage>> sample_requests() {
    return {{"join", Join{"Анна", {1, 2, 3}, {4, 5, 6}}},
            {"ready", Ready{3, true}},
            {"resync", Resync{}},
            {"input", TurnInput{Millis(70'000), 2, 300, {{301}, {302, Direction::left, true}}}}};
}

std::vector<std::pair<std::string, ServerMessage>> sample_reports() {
    Setup setup{.rules = {.versus = Versus::last_alive},
                .seats = 2,
                .walls = {{1, 1}},
                .players = {"@Ann", "hard"}};
    setup.version = 1;  // As the samples have it.
    Recording recording(setup);
    recording.append({{Direction::up, Direction::down}});
    Turns everyone;
    everyone.by_seat.fill(Direction::left);
    return {{"challenge", PasswordChallenge{{9, 8, 7}}},
            {"welcome", Welcome{MemberId{5}, {1}}},
            {"settings", MatchSettings{setup, true, {formats::BotKind::hard}}},
            {"roster", Roster{{{MemberId{1}, "Ann", 140, true}, {MemberId{4}, "蛇"}}, 2, 1}},
            {"snapshot", Snapshot{1, 0, recording}},
            {"steps", Steps{Millis(-31), 1, Millis(9000), 40, {{}, everyone}, 0xFFFFFFFF, 41}},
            {"chunk", Chunk{true, "bytes"}}};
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
    const std::vector stamps(max_pending_turns, StampedTurn{most});
    EXPECT_TRUE(decode_client_message(encode(Join{name})));
    EXPECT_TRUE(decode_client_message(encode(TurnInput{late, most, most, stamps})));
    const std::vector turns(max_steps_at_once, everyone);
    EXPECT_LE(encode(Steps{late, most, late, most, turns, most, most}).size(), max_packet_bytes);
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
