#include "net/secure/channel.hpp"

#include <random>

#include <gmock/gmock.h>

namespace snake::net {
namespace {

using namespace std::chrono_literals;

/// Two channels with a line between them that loses, repeats and reorders records.
struct Channels : testing::Test {
    Time now{1h};
    std::mt19937 random{1};
    unsigned loss_percent = 30;
    std::multimap<Time, std::pair<Channel*, std::string>> on_the_way;
    std::deque<TransportEvent> received;
    std::deque<TransportEvent> at_the_sender;
    Channel sender{[this](std::string_view record) { carry(receiver, record); }, {}};
    Channel receiver{[this](std::string_view record) { carry(sender, record); }, {}};

    void carry(Channel& to, std::string_view record) {
        for (unsigned copies = 1 + random() % 2; copies > 0; --copies) {
            if (random() % 100 >= loss_percent) {
                on_the_way.emplace(now + 40ms + random() % 21 * 1ms, std::pair(&to, record));
            }
        }
    }

    void run(Duration time) {
        for (const Time end = now + time; now < end; now += 1ms) {
            while (!on_the_way.empty() && on_the_way.begin()->first <= now) {
                const auto [to, record] = on_the_way.extract(on_the_way.begin()).mapped();
                to->receive(record, now, to == &sender ? at_the_sender : received);
            }
            sender.update(now, at_the_sender);
        }
    }
};

TEST_F(Channels, ReliableMessagesComeOnceAndInOrder) {
    constexpr std::size_t count = std::size_t{4} * Channel::window;
    for (std::size_t each = 0; each < count; ++each) {
        sender.send(std::to_string(each), Delivery::reliable, now);
        if (each % 50 == 0) {
            sender.probe(now);
        }
    }
    run(30s);
    ASSERT_EQ(received.size(), count);
    for (std::size_t each = 0; each < count; ++each) {
        EXPECT_EQ(received[each].bytes, std::to_string(each));
    }
    EXPECT_THAT(sender.round_trip(), testing::AllOf(testing::Ge(80ms), testing::Le(120ms)));
}

TEST_F(Channels, NothingComesAfterTheClose) {
    loss_percent = 0;
    sender.close(42);
    run(1s);
    sender.send("late", Delivery::unreliable, now);
    run(1s);
    ASSERT_EQ(received.size(), 1U);
    EXPECT_EQ(received[0].word, 42U);
}

TEST_F(Channels, APeerThatAcknowledgesNothingIsGivenUp) {
    loss_percent = 100;
    for (std::size_t each = 0; each <= Channel::longest_backlog; ++each) {
        EXPECT_FALSE(sender.is_closed());
        sender.send("hello", Delivery::reliable, now);
        run(1ms);
    }
    ASSERT_EQ(at_the_sender.size(), 1U);
    EXPECT_EQ(at_the_sender[0].kind, TransportEvent::Kind::closed);
}

}  // namespace
}  // namespace snake::net
