#include "net/invitation.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include <gtest/gtest.h>

#include "formats/text.hpp"

namespace snake::net {
namespace {

using Reading = std::variant<Invitation, InvitationFault>;

const Invitation to_ann{{address_of({203, 0, 113, 1}), 47653}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 255}};

TEST(Invitation, IsWrittenAndReadAsItsSample) {
    std::string sample;
    std::ifstream(SNAKE_SAMPLES "/invitation-v1.txt") >> sample;
    EXPECT_EQ(write_invitation(to_ann), sample);
    EXPECT_EQ(read_invitation(sample), Reading(to_ann));
    EXPECT_EQ(to_string(to_ann.address()), "203.0.113.1:47653");
}

TEST(Invitation, SurvivesWhatChatsAndPeopleDoToIt) {
    const std::string code = write_invitation(to_ann);
    std::string misread = code;
    std::replace(misread.begin() + 11, misread.end(), '0', 'O');
    for (const std::string& text :
         {formats::lower_case(code), code.substr(code.find('-') + 1),
          "Come and play! “" + code + "”, see you at 8", misread,
          "> " + code.substr(0, 20) + "\r\n> " + code.substr(20), "\uFEFF`" + code + "`\u00A0"}) {
        EXPECT_EQ(read_invitation(text), Reading(to_ann)) << text;
    }
}

TEST(Invitation, AnyWrongOrMissingDigitIsFound) {
    const std::string code = write_invitation(to_ann);
    for (std::size_t at = code.find('-'); at < code.size(); ++at) {
        EXPECT_EQ(read_invitation(code.substr(0, at)), Reading(InvitationFault::cut_short));
        for (const char wrong : std::string_view("09AFZ")) {
            std::string damaged = code;
            if (std::exchange(damaged[at], wrong) != wrong) {
                EXPECT_EQ(read_invitation(damaged), Reading(InvitationFault::damaged)) << damaged;
            }
        }
    }
}

TEST(Invitation, OtherTextIsRefusedWithItsCause) {
    const std::string code = write_invitation(to_ann);
    EXPECT_EQ(read_invitation("snakejoin.example.org:5000"), Reading(InvitationFault::absent));
    EXPECT_EQ(read_invitation("SNAKEJOIN2-00"), Reading(InvitationFault::newer));
    EXPECT_EQ(read_invitation(code + std::string(max_invitation_text_bytes, ' ')),
              Reading(InvitationFault::too_long));
}

TEST(Addresses, ThoseThatNoOtherHouseCanReachArePrivate) {
    for (const Octets inside : {Octets{10, 1, 2, 3},
                                {172, 16, 0, 1},
                                {172, 31, 9, 9},
                                {192, 168, 0, 1},
                                {100, 64, 0, 1},
                                {169, 254, 1, 1},
                                {0, 0, 0, 0}}) {
        EXPECT_TRUE(is_private(address_of(inside))) << dotted(address_of(inside));
    }
    for (const Octets outside : {Octets{172, 32, 0, 1}, {100, 128, 0, 1}, {203, 0, 113, 1}}) {
        EXPECT_FALSE(is_private(address_of(outside))) << dotted(address_of(outside));
    }
}

}  // namespace
}  // namespace snake::net
