#include "formats/table.hpp"

#include <random>

#include <gmock/gmock.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"

namespace snake::formats {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::StartsWith;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

TEST(Decode, EveryWayOfSavingGivesTheSameText) {
    const std::string clean = "a я蛇🐍\nb\n";
    EXPECT_EQ(decode_text("\uFEFFa я蛇🐍\r\nb\r"), clean);
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(utf16(u"\uFEFFa я蛇🐍\r\nb\r\n", big_endian)), clean);
        EXPECT_EQ(decode_text(utf16(u"a я蛇🐍\nb\n", big_endian)), clean);
    }
}

TEST(Decode, ReplacesStrayBytesAndRefusesWhatIsNotText) {
    EXPECT_EQ(decode_text("caf\xE9 \xC0\x80"), "caf\uFFFD \uFFFD\uFFFD");
    EXPECT_THROW(decode_text("PNG\0\0"s), InputError);
    EXPECT_THROW(decode_text("\xFF\xFEx"), InputError);
}

TEST(Table, ReadsEachKindWithItsLineAndPlace) {
    const Table table = read_table(
        "A = TRUE # 1\n[Sound . B]\nlist = [\n 'X', # ]\n \"#\",\n]\n"
        "in = { 'я' = 1.5, Z = -2 }\ntext = '''\nTRUE\n[x]'''",
        "f");
    const auto expect = [&](const char* key, const Table::Value& value, int line,
                            const char* source) {
        const Table::Entry& entry = table.entries.at(key);
        EXPECT_EQ(entry.value, value) << key;
        EXPECT_EQ(entry.line, line) << key;
        EXPECT_EQ(table.text.substr(entry.begin, entry.end - entry.begin), source);
    };
    EXPECT_THAT(table.problems, IsEmpty());
    expect("a", true, 1, "TRUE");
    expect("sound.b.list", std::vector{"X"s, "#"s}, 3, "[\n 'X', # ]\n \"#\",\n]");
    expect("sound.b.in.я", 1.5, 7, "1.5");
    expect("sound.b.in.z", std::int64_t{-2}, 7, "-2");
    expect("sound.b.text", "TRUE\n[x]"s, 8, "'''\nTRUE\n[x]'''");
}

TEST(Table, ABrokenLineFailsAlone) {
    for (const std::string& line :
         {"b = loud"s, "b = [1,"s, "b = \"open"s, "b = '''open"s, "b = [}"s, "b = «да»"s, "A = 2"s,
          "b ="s, "b = '\xE9'"s, "b = " + repeated("[", 5000), repeated("b.", 5000) + "b = 1",
          "b = '" + repeated("x", max_statement_bytes) + "'"}) {
        const Table table = read_table("a = 1\n" + line + "\nc = 3\n", "f");
        EXPECT_THAT(table.entries, ElementsAre(Key("a"), Key("c"))) << line;
        EXPECT_THAT(table.problems, ElementsAre(StartsWith("f:2: "))) << line;
    }
}

TEST(Table, KeysBelowABrokenHeadingDoNotJoinTheSectionAbove) {
    const Table table = read_table("[custom]\n[window\nwidth = 9\n[sound]\nmusic = 1", "f");
    EXPECT_THAT(table.entries, ElementsAre(Key("sound.music")));
    EXPECT_THAT(table.problems, ElementsAre(AllOf(StartsWith("f:2: "), HasSubstr("its section"))));
}

TEST(Table, RefusesAFileBeyondItsLimits) {
    EXPECT_NO_THROW(read_table(repeated("\n", max_table_bytes), "f"));
    EXPECT_THROW(read_table(repeated("\n", max_table_bytes + 1), "f"), InputError);
    EXPECT_NO_THROW(read_table(repeated("?\n", max_table_problems), "f"));
    EXPECT_THROW(read_table(repeated("?\n", max_table_problems + 1), "f"), InputError);
}

TEST(Table, AnyJumbleGivesCleanMessagesAndPlacesInsideTheText) {
    const std::vector<std::string> pieces{"a",  "b = ", "c=1", "[",  "]",    "{", "}",
                                          "\"", "'",    "\\",  "\n", "\n",   ",", ".",
                                          "1",  "#",    " ",   "я",  "\xE9", "-"};
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (int piece = 0; piece < 12; ++piece) {
            text += pieces[random() % pieces.size()];
        }
        const Table table = read_table(text, "f");
        for (const std::string& problem : table.problems) {
            ASSERT_EQ(problem, replace_stray_bytes(problem)) << text;
            ASSERT_EQ(problem.find('\n'), std::string::npos) << text;
        }
        for (const auto& [key, entry] : table.entries) {
            ASSERT_TRUE(entry.begin < entry.end && entry.end <= text.size()) << text;
        }
    }
}

}  // namespace
}  // namespace snake::formats
