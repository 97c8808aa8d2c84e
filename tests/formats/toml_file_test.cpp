#include "formats/toml_file.hpp"

#include <random>

#include <gmock/gmock.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "formats/toml_statement.hpp"

namespace snake::formats {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::StartsWith;

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

TEST(TomlFile, ReadsEachKindWithItsLineAndPlace) {
    const TomlFile file = read_toml(
        "A = TRUE # 1\n[Sound . B]\nlist = [\n 'X', # ]\n \"#\",\n]\n"
        "in = { 'я' = 1.5, Z = -2 }\ntext = '''\nTRUE\n[x]'''",
        "f");
    const auto expect = [&](const char* key, const TomlFile::Value& value, int line,
                            const char* source) {
        const TomlFile::Entry& entry = file.entries.at(key);
        EXPECT_EQ(entry.value, value) << key;
        EXPECT_EQ(entry.line, line) << key;
        EXPECT_EQ(file.text.substr(entry.begin, entry.end - entry.begin), source);
    };
    EXPECT_THAT(file.problems, IsEmpty());
    expect("a", true, 1, "TRUE");
    expect("sound.b.list", std::vector{"X"s, "#"s}, 3, "[\n 'X', # ]\n \"#\",\n]");
    expect("sound.b.in.я", 1.5, 7, "1.5");
    expect("sound.b.in.z", std::int64_t{-2}, 7, "-2");
    expect("sound.b.text", "TRUE\n[x]"s, 8, "'''\nTRUE\n[x]'''");
}

TEST(TomlFile, ABrokenLineFailsAlone) {
    for (const std::string& line :
         {"b = loud"s, "b = [1,"s, "b = \"open"s, "b = '''open"s, "b = [}"s, "b = «да»"s, "A = 2"s,
          "b ="s, "b = '\xE9'"s, "b = " + repeated("[", 5000), repeated("b.", 5000) + "b = 1",
          "b = '" + repeated("x", max_statement_bytes) + "'"}) {
        const TomlFile file = read_toml("a = 1\n" + line + "\nc = 3\n", "f");
        EXPECT_THAT(file.entries, ElementsAre(Key("a"), Key("c"))) << line;
        EXPECT_THAT(file.problems, ElementsAre(StartsWith("f:2: "))) << line;
    }
}

TEST(TomlFile, WhatTheParserCannotBearIsRefusedBeforeIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"b = [1, }", "expected ']', not '}'"},
        {"b = \"open\n", "the closing quote is missing"},
        {"b = '''open", "the closing quote is missing"},
        {"b = 1'я'", "a value is a number"},
        {"b = 1='я'", "a value is a number"},
        {"b = 1979-05-27T:00", "a value is a number"},
        {"b = 1979-05-27 1", "a value is a number"},
        {"b = [1979-05-27" + repeated("_", 115) + " 12:00:00]", "a value is a number"},
        {"[[!]", "with its section"},
        {"я = 1", "straight quotes"},
        {R"(b = """\я""")", "single quotes"},
        {R"(b = """\ я""")", "single quotes"},
        {"b = \"\"\"\\\n  я\"\"\"", "on one line"},
        {"b = '\xE9'", "saved as UTF-8"},
    };
    for (const auto& [text, cause] : cases) {
        const TomlFile file = read_toml(text, "f");
        EXPECT_THAT(file.entries, IsEmpty()) << text;
        EXPECT_THAT(file.problems, testing::Contains(AllOf(StartsWith("f:1: "), HasSubstr(cause))));
    }
}

TEST(TomlFile, TakesEveryKindOfValidValue) {
    for (const char* value :
         {"-inf", "nan", "1_000", "0xfF", "6e-2", "1979-05-27", "1979-05-27 07:32:00Z", "07:32:00",
          "[1979-05-27T07:32:00-07:00, {a = [], t = true}]", R"("\u044f\U0001F40D\t\"\\ я")",
          "\"\"\"a \\\n  b я\"\"\"", R"('C:\я')"}) {
        const TomlFile file = read_toml("a = "s + value + "\u00A0 # caf\xE9", "f");
        EXPECT_THAT(file.problems, IsEmpty());
        const TomlFile::Entry& entry = file.entries.at("a");
        EXPECT_EQ(file.text.substr(entry.begin, entry.end - entry.begin), value);
    }
}

TEST(TomlFile, KeysBelowABrokenHeadingDoNotJoinTheSectionAbove) {
    const TomlFile file = read_toml("[custom]\n[window\nwidth = 9\n[sound]\nmusic = 1", "f");
    EXPECT_THAT(file.entries, ElementsAre(Key("sound.music")));
    EXPECT_THAT(file.problems, ElementsAre(AllOf(StartsWith("f:2: "), HasSubstr("its section"))));
}

TEST(TomlFile, RefusesAFileBeyondItsLimits) {
    EXPECT_NO_THROW(read_toml(repeated("\n", max_toml_bytes), "f"));
    EXPECT_THROW(read_toml(repeated("\n", max_toml_bytes + 1), "f"), InputError);
    EXPECT_NO_THROW(read_toml(repeated("?\n", max_toml_problems), "f"));
    EXPECT_THROW(read_toml(repeated("?\n", max_toml_problems + 1), "f"), InputError);
}

TEST(TomlFile, AnyJumbleGivesCleanMessagesAndPlacesInsideTheText) {
    const std::vector<std::string> pieces{"a",  "b = ", "c=1", "[",  "]",    "{", "}",
                                          "\"", "'",    "\\",  "\n", "\n",   ",", ".",
                                          "1",  "#",    " ",   "я",  "\xE9", "-"};
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (int piece = 0; piece < 12; ++piece) {
            text += pieces[random() % pieces.size()];
        }
        const TomlFile file = read_toml(text, "f");
        for (const std::string& problem : file.problems) {
            ASSERT_EQ(problem, replace_invalid_utf8(problem)) << text;
            ASSERT_EQ(problem.find('\n'), std::string::npos) << text;
        }
        for (const auto& [key, entry] : file.entries) {
            ASSERT_TRUE(entry.begin < entry.end && entry.end <= text.size()) << text;
        }
    }
}

TEST(TomlFile, WhereABrokenLineRefusesTheFileNothingIsSaidToBeLeftOut) {
    const auto refusal = [](const char* text) {
        return [text] { read_toml(text, "f", BrokenLine::refuses_the_file); };
    };
    EXPECT_THAT(
        refusal("My skin"),
        testing::ThrowsMessage<InputError>(
            "f:1: 'My skin' cannot be read: a line is key = value, a [heading] or a # comment"));
    for (const char* text : {"a = 1\na = 2", "[style", "a = '\xE9'"}) {
        EXPECT_THAT(refusal(text), testing::ThrowsMessage<InputError>(HasSubstr("cannot be read")));
    }
}

TEST(TomlFile, AnOldCodePageIsNamedWhereverItBreaksALine) {
    for (const char* text : {"a\xA0= 1", "a = \x93x\x94", "[s\xF6und]"}) {
        EXPECT_THAT(read_toml(text, "f").problems, ElementsAre(HasSubstr("saved as UTF-8")));
    }
}

}  // namespace
}  // namespace snake::formats
