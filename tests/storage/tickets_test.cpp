#include "storage/tickets.hpp"

#include <gtest/gtest.h>

#include "desktop/temp_folder.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

using namespace std::chrono_literals;

struct TicketFolder : testing::Test {
    desktop::TempFolder folder;
    Tickets tickets{folder.path() / "tickets"};
    formats::Date evening = std::chrono::sys_days{std::chrono::year{2026} / 3 / 14} + 20h;
    Ticket anns{"203.0.113.1:47653", "Анна", std::string(64, 'A'), evening};

    std::filesystem::path only_file() const {
        return *std::filesystem::directory_iterator(folder.path() / "tickets");
    }
};

TEST_F(TicketFolder, TheSampleOfVersionOneIsWhatIsWrittenAndIsRead) {
    tickets.keep(anns);
    EXPECT_EQ(read_file(only_file(), 999), read_file(SNAKE_SAMPLES "/ticket-v1.toml", 999));
    EXPECT_EQ(tickets.find(anns.address, anns.name, evening), anns);
    EXPECT_EQ(status(only_file().parent_path()).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(TicketFolder, EachNameHasItsOwnWhateverItHolds) {
    for (const char* name : {"../../x", "\"\\", "ann", "ANN", ""}) {
        tickets.keep({anns.address, name, name, evening});
    }
    for (const char* name : {"../../x", "\"\\", "ann", "ANN", ""}) {
        EXPECT_EQ(tickets.find(anns.address, name, evening).value().token, name);
    }
    tickets.discard(anns.address, "ann");
    EXPECT_FALSE(tickets.find(anns.address, "ann", evening));
    EXPECT_TRUE(tickets.find(anns.address, "ANN", evening));
}

TEST_F(TicketFolder, OneThatHasRunOutCountsAsNoneAndIsClearedOut) {
    tickets.keep(anns);
    const formats::Date later = evening + Tickets::validity + 1s;
    EXPECT_EQ(tickets.newest(evening + Tickets::validity), anns);
    EXPECT_FALSE(tickets.newest(later));
    tickets.keep({"elsewhere:1", "Bo", "B", later});
    EXPECT_FALSE(tickets.find(anns.address, anns.name, evening));
}

TEST_F(TicketFolder, OneThatIsDamagedNewerOrTooLargeCountsAsNone) {
    tickets.keep(anns);
    const std::string good = read_file(only_file(), 999);
    std::string newer = good;
    newer.replace(newer.find("version = 1"), 11, "version = 2");
    for (const std::string& bytes : {std::string("\0\1", 2), good.substr(0, 100), newer,
                                     good + std::string(Tickets::max_bytes, '\n')}) {
        write_atomically(only_file(), bytes);
        EXPECT_FALSE(tickets.newest(evening));
    }
}

}  // namespace
}  // namespace snake::storage
