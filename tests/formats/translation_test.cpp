#include "formats/translation.hpp"

#include <gmock/gmock.h>

#include "formats/sample_files.hpp"
#include "formats/toml_file.hpp"

namespace snake::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Translation translated(const std::string& text) {
    return read_translation(text, "de.toml",
                            {{"name", "Snake"},
                             {"language.own_name", "English"},
                             {"card.start", "Press {} to start"},
                             {"card.next_star", "{} steps: save {}"}});
}

TEST(OwnLanguage, TheSampleOfVersionOneIsTakenWhole) {
    const Translation german = translated(sample_bytes("language-v1.toml"));
    EXPECT_THAT(german.problems, testing::IsEmpty());
    EXPECT_EQ(german.strings.size(), 4);
    EXPECT_EQ(german.strings.at("card.start"), "Zum Starten {} drücken");
}

TEST(OwnLanguage, AWrongPlaceholderIsNamedAndItsStringLeftOut) {
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"start = '{Taste}'", "card.start has the wrong placeholder {Taste}; it takes one {}"},
             {"start = '{} {}'", "wrong placeholder {}"},
             {"start = '{0}'", "wrong placeholder {0}"},
             {"start = '{:999999999}'", "wrong placeholder {:999999999}"},
             {"start = '{} }'", "wrong placeholder }"},
             {"start = '{} {'", "wrong placeholder {"},
             {"start = 'Los'", "lacks a placeholder {}"},
             {"next_star = '{0} {}'",
              "wrong placeholder {}; it takes 2 of {}, or {0} {1} in any order"},
             {"next_star = '{0} {2}'", "wrong placeholder {2}"},
             {"next_star = '{0}'", "lacks a placeholder {1}"},
             {"start = 7", "must be text"},
             {"strat = '{}'", "did you mean"}}) {
        const Translation read = translated("name = 'Schlange'\n[card]\n" + line);
        EXPECT_THAT(read.problems, ElementsAre(AllOf(HasSubstr("de.toml:3: "), HasSubstr(cause))));
        EXPECT_EQ(read.strings, (Strings{{"name", "Schlange"}}));
    }
}

TEST(OwnLanguage, AnEmptyStringIsOneThatItLacks) {
    const Translation read = translated("name = ' '\n[card]\nstart = ''");
    EXPECT_TRUE(read.strings.empty() && read.problems.empty());
}

TEST(OwnLanguage, HasAVersionAndLimits) {
    EXPECT_THAT(translated("version = '1'").problems, testing::IsEmpty());
    EXPECT_THAT(refusal_by([] { translated("version = 2"); }), HasSubstr("newer game"));
    EXPECT_THAT(refusal_by([] { translated(std::string(max_toml_bytes + 1, ' ')); }),
                HasSubstr("256 KB"));
    EXPECT_THAT(translated("name = '" + std::string(max_translated_bytes + 1, 'a') + "'").problems,
                ElementsAre(HasSubstr("at most 2000 bytes")));
}

TEST(OwnLanguage, ACodeCanOnlyNameAFileOfItsFolder) {
    EXPECT_EQ(language_code(" pt_BR "), "pt-br");
    for (const std::string_view text :
         {"../de", "de.x", "system", "", "немецкий", "a-code-that-runs-on-and-on"}) {
        EXPECT_EQ(language_code(text), "") << text;
    }
}

}  // namespace
}  // namespace snake::formats
