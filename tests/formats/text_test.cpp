#include "formats/text.hpp"

#include <gmock/gmock.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"

namespace snake::formats {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(Decode, EveryWayOfSavingGivesTheSameText) {
    const std::string clean = "a я蛇🐍\nb\n";
    EXPECT_EQ(decode_text("\uFEFFa я蛇🐍\r\nb\r"), clean);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(utf16(u"\uFEFFa я蛇🐍\r\nb\r\n", big_endian)), clean);
    }
}

TEST(Decode, RefusesWhatIsNotTextAndNamesTheFix) {
    for (const std::string& bytes : {"PNG\0\0"s, "\xFF\xFEx"s, "\xFF\xFE\x3D\xD8"s,
                                     utf16(u"no mark", false), utf16(u"no mark", true)}) {
        EXPECT_THAT([&] { decode_text(bytes, "a.txt"); },
                    testing::ThrowsMessage<InputError>(
                        testing::MatchesRegex("a.txt is not text.*save it as UTF-8")));
    }
}

TEST(Utf8, InvalidBytesAreRefusedOrReplaced) {
    EXPECT_NO_THROW(require_utf8("café 🐍"));
    EXPECT_THROW(require_utf8("caf\xE9"), InputError);
    EXPECT_EQ(replace_invalid_utf8("caf\xE9 \xC0\x80"), "caf\uFFFD \uFFFD");
}

TEST(Utf8, IsCountedAndCutByCharacters) {
    EXPECT_EQ(count_characters("aя蛇🐍\xFF"), 5U);
    EXPECT_EQ(first_characters("aя蛇🐍", 3), "aя蛇");
    EXPECT_EQ(first_characters("a\xFF", 3), "a\uFFFD");
    EXPECT_EQ(excerpt(std::string(47, 'a') + "蛇"), std::string(47, 'a') + "...");
    EXPECT_EQ(excerpt(std::string(45, 'a') + "蛇"), std::string(45, 'a') + "蛇");
}

TEST(Utf8, IsTakenACharacterAtATimeEvenWhereItIsInvalid) {
    std::string_view text = "🐍\xFF\xE8я";
    for (const std::string_view expected : {"🐍", "\xFF", "\xE8", "я"}) {
        EXPECT_EQ(take_character(text), expected);
    }
    EXPECT_EQ(text, "");
}

TEST(Text, EveryKindOfSpaceBecomesAPlainOneAndAllElseStays) {
    EXPECT_EQ(with_plain_spaces("a\tb\u00A0c\u202Fd\u3000e\u200Bf\n"), "a b c d ef\n");
    EXPECT_EQ(with_plain_spaces("à Р 蛇 \xA0 \xE2\x80"), "à Р 蛇 \xA0 \xE2\x80");
}

TEST(NearMiss, IsAFewSlipsAway) {
    const std::vector<std::string_view> known{"music", "muted", "up", "full_screen"};
    for (const char* typed : {"musik", "MUSIC", "msuic", "musi", "musics"}) {
        EXPECT_EQ(nearest_word(typed, known), "music") << typed;
    }
    EXPECT_EQ(nearest_word("mute", known), "muted");
    EXPECT_EQ(nearest_word("ful-scren", known), "full_screen");
    for (const char* typed : {"", "us", "volume", "magic", "screen"}) {
        EXPECT_EQ(nearest_word(typed, known), std::nullopt) << typed;
    }
}

}  // namespace
}  // namespace snake::formats
