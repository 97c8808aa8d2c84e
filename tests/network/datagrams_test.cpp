#include "net/discovery/datagrams.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "formats/text.hpp"
#include "net/lobby.hpp"

namespace snake::net {
namespace {

using namespace std::chrono_literals;

const LanAnswer ann{LanToken{0xfedcba98}, LanToken{7}, {"Анна", 50000, 3, 8, true}};
constexpr Time noon{12h};

LanAnswer from_game(std::uint32_t game) {
    return {ann.search, LanToken{game}, ann.listing};
}

TEST(Datagrams, ReadAsTheyWereWritten) {
    EXPECT_EQ(read_question(write_question(ann.search)), ann.search);
    EXPECT_EQ(read_answer(write_answer(ann)), ann);
}

TEST(Datagrams, AQuestionMustHaveItsPaddingAndAnAnswerIsNoQuestion) {
    const std::string question = write_question(ann.search);
    EXPECT_FALSE(read_question(question.substr(0, question.size() - 1)));
    EXPECT_FALSE(read_question(write_answer(ann)));
    EXPECT_FALSE(read_answer(question));
}

RC_GTEST_PROP(Datagrams, AnyNameGivesAReadableAnswerNoLargerThanTheQuestion,
              (const std::string& bytes, bool widest)) {
    LanAnswer answer = ann;
    answer.listing.name = bytes;
    for (std::size_t count = 0; widest && count < 2 * max_name; ++count) {
        answer.listing.name.insert(0, "🐍");
    }
    const std::string datagram = write_answer(answer);
    RC_ASSERT(datagram.size() <= write_question(ann.search).size());
    RC_ASSERT(read_answer(datagram).has_value());
}

RC_GTEST_PROP(Datagrams, ADamagedAnswerIsRefusedOrStillSound, (char byte)) {
    std::string datagram = write_answer(ann);
    datagram[*rc::gen::inRange<std::size_t>(0, datagram.size())] = byte;
    datagram.resize(datagram.size() - *rc::gen::inRange<std::size_t>(0, datagram.size()));
    if (const auto answer = read_answer(datagram)) {
        const GameListing& listing = answer->listing;
        RC_ASSERT(listing.name == formats::valid_line(listing.name));
        RC_ASSERT(listing.players <= listing.most_players);
        RC_ASSERT(listing.most_players <= max_seats);
    }
}

TEST(Datagrams, AnAnswerOutsideTheLimitsIsRefused) {
    for (const GameListing& listing :
         {GameListing{"", 0, 1, 8}, GameListing{"", 1, 5, 4}, GameListing{"", 1, 0, 9}}) {
        EXPECT_FALSE(read_answer(write_answer({ann.search, ann.game, listing})));
    }
    for (const std::string& tail : {std::string("\n"), std::string("\xff"), std::string(17, 'a')}) {
        EXPECT_FALSE(read_answer(write_answer(ann) + tail));
    }
}

TEST(AnswerLimiter, OneHostCannotUseUpTheOthersShare) {
    AnswerLimiter limiter;
    int answers = 0;
    for (int question = 0; question < 1000; ++question) {
        answers += limiter.allows(PeerAddress{1}, noon) ? 1 : 0;
    }
    EXPECT_EQ(answers, AnswerLimiter::for_each_host);
    EXPECT_TRUE(limiter.allows(PeerAddress{2}, noon));
    EXPECT_TRUE(limiter.allows(PeerAddress{1}, noon + 1s));
}

TEST(AnswerLimiter, ManyHostsShareOneLimit) {
    AnswerLimiter limiter;
    std::size_t answers = 0;
    for (std::uint32_t host = 0; host < 1000; ++host) {
        answers += limiter.allows(PeerAddress{host}, noon) ? 1 : 0;
    }
    EXPECT_EQ(answers, AnswerLimiter::in_all);
}

TEST(GameList, IsBoundedForEachHostAndInAll) {
    GameList list;
    for (std::uint32_t game = 0; game < 100; ++game) {
        list.add(PeerAddress{1}, from_game(game), noon);
    }
    EXPECT_EQ(std::ssize(list.games()), GameList::for_each_host);
    for (std::uint32_t game = 100; game < 200; ++game) {
        list.add(PeerAddress{game}, from_game(game), noon);
    }
    EXPECT_EQ(list.games().size(), GameList::in_all);
}

TEST(GameList, AGameKeepsItsAddressAndGoesWhenItFallsSilent) {
    GameList list;
    list.add(PeerAddress{1}, ann, noon);
    list.add(PeerAddress{1}, ann, noon + 1s);
    list.add(PeerAddress{2}, ann, noon + 2s);
    list.expire(noon + 1s + GameList::timeout);
    ASSERT_EQ(list.games().size(), 1U);
    EXPECT_EQ(list.games().front().address, (Address{dotted(PeerAddress{1}), ann.listing.port}));
    list.expire(noon + 2s + GameList::timeout);
    EXPECT_TRUE(list.games().empty());
}

}  // namespace
}  // namespace snake::net
