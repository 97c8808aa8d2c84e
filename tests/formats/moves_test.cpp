#include "formats/moves.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "formats/input_error.hpp"

namespace snake::formats {
namespace {

using namespace std::string_literals;

std::vector<TypedMove> read_all(const std::string& text) {
    std::istringstream input(text);
    MoveReader reader(input);
    std::vector<TypedMove> moves;
    while (const auto move = reader.next()) {
        moves.push_back(*move);
    }
    return moves;
}

TEST(Moves, ReadAlikeHoweverTheyWereSaved) {
    const std::vector<TypedMove> expected{Direction::up, TakeStep{}, Direction::left};
    for (const std::string& text :
         {"U.L"s, " u\t.\r\nl \n"s, "\xef\xbb\xbfU.L"s, "U\u00A0.\u3000L"s,
          "\xff\xfeU\0\xa0\0.\0L\0"s, "\xff\xfeU\0.\0L\0"s, "\xfe\xff\0U\0.\0L"s}) {
        EXPECT_EQ(read_all(text), expected) << text;
    }
}

TEST(Moves, AWrongCharacterIsNamedWithItsPlace) {
    EXPECT_THAT([] { read_all("U. x"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("'x' at character 4")));
    EXPECT_THAT([] { read_all("U.\xff"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("byte 0xff at character 3")));
}

TEST(Moves, Utf16NeedsItsByteOrderMark) {
    EXPECT_THAT([] { read_all("U\0.\0L\0"s); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("save the moves as UTF-8")));
}

}  // namespace
}  // namespace snake::formats
