#include "formats/level/pack.hpp"

#include <gmock/gmock.h>

#include "formats/level/order.hpp"
#include "formats/sample_files.hpp"

namespace snake::formats {
namespace {

using testing::HasSubstr;

class LevelPack : public testing::Test {
protected:
    static std::string refusal(const std::string& bytes) {
        return refusal_by([&bytes] { read_pack(bytes, "a.snakepack"); });
    }

    std::string text = sample_bytes("pack-v1.snakepack");
    Pack pack = read_pack(text, "a.snakepack");
};

TEST_F(LevelPack, TheSampleOfVersionOneHasItsLevelsInOrder) {
    EXPECT_EQ(pack.name, "Three short walks");
    EXPECT_EQ(pack.author, "Zoë 蛇");
    ASSERT_EQ(pack.levels.size(), 3);
    EXPECT_EQ(pack.levels[0].par, (Par{9, 4}));
    EXPECT_TRUE(pack.levels[1].setup.rules.puzzle);
    EXPECT_EQ(pack.levels[2].setup.level_name, "The long meadow");
    EXPECT_EQ(read_pack(write_pack(pack), "b.snakepack"), pack);
}

TEST_F(LevelPack, ReadsAsPeopleSaveIt) {
    for (const std::string& saved :
         {std::string(utf8_bom) + text, with_each(text, "\n", "  \r\n"),
          "Here it is:\n\n" + text + "\nLove, Zoë\n",
          with_each(with_each(with_each(text, "snakepack ", "SnakePack\u00A0"), "end of", "END OF"),
                    "author:", "Author =\u00A0")}) {
        EXPECT_EQ(read_pack(saved, "a.snakepack"), pack) << saved;
    }
}

TEST_F(LevelPack, WhatHasNoNameIsGivenOne) {
    const Pack bare = read_pack("snakepack 1\nsnakelevel 1\nmap:\n...>.\n.....\nend of pack",
                                "dir/Mine.SnakePack");
    EXPECT_EQ(bare.name, "Mine");
    EXPECT_EQ(bare.levels.at(0).setup.level_name, "1");
}

TEST_F(LevelPack, ANameStaysTextWhateverItHolds) {
    pack.name = "end of pack\nsnakelevel 1";
    pack.author = "; = : {}";
    const Pack again = read_pack(write_pack(pack), "a.snakepack");
    EXPECT_EQ(again.name, "end of pack snakelevel 1");
    EXPECT_EQ(again.author, pack.author);
    EXPECT_EQ(again.levels, pack.levels);
}

TEST_F(LevelPack, ARefusalNamesTheLineOfThePack) {
    EXPECT_THAT(refusal(with_each(text, "puzzle: yes", "puzzle: maybe")),
                HasSubstr("a.snakepack:23: puzzle"));
    EXPECT_THAT(refusal(with_each(text, "author:", "file:")),
                HasSubstr("a.snakepack:3: before its first level"));
    EXPECT_THAT(refusal(with_each(text, "Zoë", "Zo\xEB")), HasSubstr("saved as UTF-8"));
    EXPECT_THAT(refusal(text.substr(0, text.size() - 45)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(with_each(text, "snakepack 1", "snakepack 2")), HasSubstr("newer version"));
    EXPECT_THAT(refusal(sample_bytes("level-v1.snakelevel")), HasSubstr("no level pack"));
    EXPECT_THAT(refusal("snakepack 1\nend of pack\n"), HasSubstr("no levels"));
}

TEST_F(LevelPack, HasLimitsThatHoldBothWays) {
    pack.levels.resize(max_pack_levels, pack.levels.front());
    const std::string full = write_pack(pack);
    EXPECT_EQ(refusal(full), "");
    EXPECT_THAT(refusal(with_each(full, "end of pack", "snakelevel 1\nend of pack")),
                HasSubstr("at most 200 levels"));
    EXPECT_THAT(refusal(text + std::string(max_pack_bytes, '\n')), HasSubstr("at most 4 MB"));
    pack.levels.push_back(pack.levels.front());
    EXPECT_THAT(refusal_by([this] { write_pack(pack); }), HasSubstr("1 to 200 levels"));
}

TEST(LevelOrder, TheSampleOfVersionOneReadsInAnyLetterCase) {
    const std::string text = sample_bytes("order-v1.txt");
    for (const std::string& saved :
         {text, with_each(with_each(text, "\n", " \r\n\r\n"), "snakeorder", "SnakeOrder")}) {
        EXPECT_THAT(
            read_level_order(saved, "order.txt"),
            testing::ElementsAre("zebra.snakelevel", "Three_short_walks.snakepack", "apple.gnl"));
    }
    const auto refusal = [](const std::string& bytes) {
        return refusal_by([&bytes] { read_level_order(bytes, "order.txt"); });
    };
    EXPECT_THAT(refusal("a.gnl\n"), HasSubstr("first line must be 'snakeorder 1'"));
    EXPECT_THAT(refusal("snakeorder 2\n"), HasSubstr("newer version"));
    EXPECT_THAT(refusal(text + std::string(max_order_bytes, '\n')), HasSubstr("over 1 MB"));
}

}  // namespace
}  // namespace snake::formats
