#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "screens/languages.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"
#include "storage/own_files.hpp"
#include "storage/settings_file.hpp"

namespace snake::screens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using ui::Key;

struct OwnFiles : testing::Test, test::Player {
    void write_language(const std::string& name, const std::string& text) const {
        storage::write_atomically(folder.path() / "lang" / name, text);
    }

    void start_language(const std::string& code) {
        click("A language");
        send(ui::TextInput{code});
        press(Key::enter);
    }

    std::string words() { return fmt::to_string(fmt::join(texts(), " ")); }
};

TEST_F(OwnFiles, ALanguageIsListedAndWhatItLacksIsInEnglish) {
    write_language("de.toml", storage::read_file(SNAKE_SAMPLES "/language-v1.toml", 999));
    open({"menu.settings"});
    for (const std::string name : {"System default", "English", "Русский"}) {
        click(name);
    }
    click(context.text["language.own_name"]);
    EXPECT_EQ(settings.language, "de");
    EXPECT_THAT(texts(), testing::IsSupersetOf({"Deutsch", "Settings"}));
    EXPECT_EQ(context.text.format("card.next_star", 40, 3),
              "Noch 3 sparen: der nächste Stern gilt bis 40 Schritte");
}

TEST_F(OwnFiles, ItIsAValueOfTheSettingsAndCanBeTheSystemsLanguage) {
    write_language("PT-br.toml.txt", "");
    storage::write_atomically(folder.path() / "settings.toml", "language = 'pt-BR'\n");
    EXPECT_EQ(storage::SettingsFile(folder.path(), [](const formats::Problem&) {}).load().language,
              "pt-br");
    EXPECT_EQ(best_language(folder.path(), std::array<std::string, 3>{"fr", "pt", "ru"}), "pt-br");
    context.use_language("pt-br");
    EXPECT_EQ(context.text["language.own_name"], "pt-br");
}

TEST_F(OwnFiles, OneWithABuiltInCodeCorrectsThatLanguage) {
    write_language("ru.toml", "name = 'Удав'");
    context.use_language("ru");
    EXPECT_EQ(context.text["name"], "Удав");
    EXPECT_EQ(context.text["language.own_name"], "Русский");
}

TEST_F(OwnFiles, AWrongPlaceholderIsNamedOnScreenUntilReloadFindsItMended) {
    write_language("de.toml", "[card]\nstart = '{Taste} los'");
    context.use_language("de");
    open({"menu.settings", "workshop.title"});
    EXPECT_THAT(words(), AllOf(HasSubstr("card.start"), HasSubstr("{Taste}")));
    EXPECT_EQ(context.text["card.start"], "Press {} to start");
    write_language("de.toml", "[card]\nstart = '{} los'");
    click("Reload");
    EXPECT_THAT(words(), Not(HasSubstr("{Taste}")));
    EXPECT_EQ(context.text["card.start"], "{} los");
}

TEST_F(OwnFiles, AStartingCopyOfALanguageReadsCleanlyAndReplacesNothing) {
    open({"menu.settings", "workshop.title"});
    for (const std::string code : {"De", "ru", "zh"}) {
        start_language(code);
    }
    EXPECT_THAT(host.opened_folders, testing::Each(folder.path() / "lang"));
    for (const auto& [code, source] : {std::pair{"de", "en"}, {"ru", "ru"}, {"zh", "zh"}}) {
        const ui::Catalogue copy =
            load_language(folder.path(), code,
                          [](const formats::Problem& problem) { ADD_FAILURE() << problem.detail; });
        EXPECT_EQ(copy["card.over"], ui::Catalogue(source)["card.over"]);
    }
    write_language("de.toml", "mine");
    start_language("de");
    start_language("../up");
    EXPECT_EQ(storage::read_file(folder.path() / "lang/de.toml", 9), "mine");
    EXPECT_THAT(storage::language_codes(folder.path()), ElementsAre("en", "ru", "zh", "de"));
    EXPECT_FALSE(exists(folder.path() / "up.toml"));
}

TEST_F(OwnFiles, AStartingSkinIsCopiedAndPutOnAndTheFolderOpens) {
    open({"menu.settings", "workshop.title", "workshop.simple_skin", "workshop.full_skin",
          "workshop.folder"});
    const std::filesystem::path own = folder.path() / "skins";
    EXPECT_THAT(host.opened_folders,
                ElementsAre(own / "my-skin", own / "my-skin-2", folder.path()));
    EXPECT_EQ(skins.shown, (own / "my-skin-2").string());
}

}  // namespace
}  // namespace snake::screens
