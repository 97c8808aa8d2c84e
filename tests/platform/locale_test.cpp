#include <SDL.h>
#include <gmock/gmock.h>

#include "platform/system.hpp"

namespace snake::platform {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> languages(const char* language, const char* all, const char* messages,
                                   const char* lang) {
    SDL_setenv("LANGUAGE", language, 1);
    SDL_setenv("LC_ALL", all, 1);
    SDL_setenv("LC_MESSAGES", messages, 1);
    SDL_setenv("LANG", lang, 1);
    return preferred_languages();
}

TEST(Locale, TheFirstVariableThatIsSetDecides) {
    EXPECT_THAT(languages("", "", "", "zh_CN.UTF-8"), ElementsAre("zh"));
    EXPECT_THAT(languages("", "", "ru_RU", "zh_CN.UTF-8"), ElementsAre("ru"));
    EXPECT_THAT(languages("", "de@euro", "ru_RU", "zh_CN.UTF-8"), ElementsAre("de"));
}

TEST(Locale, TheListInLanguageLeads) {
    EXPECT_THAT(languages("UK:ru_RU::ru", "", "", "en_GB"), ElementsAre("uk", "ru", "en"));
    EXPECT_THAT(languages("zh-Hans", "", "", "C.UTF-8"), ElementsAre("zh"));
}

TEST(Locale, ThePlainLocaleAsksForNoTranslation) {
    EXPECT_THAT(languages("ru", "C", "", "ru_RU"), IsEmpty());
    EXPECT_THAT(languages("", "", "", "C.UTF-8"), IsEmpty());
}

}  // namespace
}  // namespace snake::platform
