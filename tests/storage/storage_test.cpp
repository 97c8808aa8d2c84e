#include <future>
#include <random>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "formats/input_error.hpp"
#include "storage/files.hpp"
#include "storage/full_disk.hpp"
#include "storage/settings_file.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using formats::InputError;
using formats::Key;
using formats::Settings;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class Storage : public testing::Test {
protected:
    ~Storage() override { fs::remove_all(folder); }

    SettingsFile open() {
        return {folder, [this](formats::Problem problem) {
                    messages.push_back(std::move(problem.detail));
                }};
    }

    static std::string text_of(const fs::path& file) { return read_file(file, 1 << 20); }
    auto file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

    static Settings with_music(int volume) {
        Settings settings;
        settings.sound.music = volume;
        return settings;
    }

    fs::path folder =
        fs::temp_directory_path() / ("змея " + std::to_string(std::random_device{}()));
    fs::path path = folder / "settings.toml";
    std::vector<std::string> messages;
};

TEST_F(Storage, ReadingNamesTheFileAndTheCause) {
    const auto refused = [](const char* cause) {
        return ThrowsMessage<InputError>(AllOf(HasSubstr("settings.toml"), HasSubstr(cause)));
    };
    const auto read = [&] { return read_file(path, 4); };
    EXPECT_THAT(read, refused("No such file"));
    write_atomically(path, "1234");
    EXPECT_EQ(read(), "1234");
    write_atomically(path, "12345");
    EXPECT_THAT(read, refused("over 4 bytes"));
    fs::remove(path);
    ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
    EXPECT_THAT(read, refused("not a regular file"));
}

TEST_F(Storage, WritingKeepsALinkAndThePermissions) {
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    write_atomically(folder / "real", "old");
    fs::permissions(folder / "real", mine);
    fs::create_symlink("real", path);
    write_atomically(path, "new");
    EXPECT_EQ(text_of(folder / "real"), "new");
    EXPECT_EQ(fs::status(path).permissions(), mine);
}

TEST_F(Storage, TheSampleOfVersionOneOpensWholeAndSurvivesRewriting) {
    Settings expected;
    expected.language = "ru";
    expected.skin = R"(C:\Игры\my skin)";
    expected.preset = "custom";
    expected.name = "Ада";
    expected.modes = {Mode::bonus, Mode::fog};
    expected.custom = {{21, 13}, Edges::walls, 3, Direction::right, 85, true, 4, true};
    expected.window = {1280, 800, true};
    expected.sound = {35, 0, true};
    expected.access = {true, true, true, true, true, true};
    const std::vector<formats::KeyPair> keys{{Key{96}, Key{12}},
                                             {Key{94}, Key{15}},
                                             {Key{90}, Key{14}},
                                             {Key{92}, Key{13}},
                                             {Key::p},
                                             {Key::space},
                                             {},
                                             {Key{224}, Key{300}},
                                             {Key{21}},
                                             {Key{9}},
                                             {Key{66}}};
    std::ranges::copy(keys, expected.keys.begin());

    write_atomically(path, text_of(SNAKE_SAMPLES "/settings-v1.toml"));
    EXPECT_EQ(open().load(), expected);
    fs::remove(path);
    open().save(expected);
    EXPECT_EQ(open().load(), expected);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(Storage, AFirstLaunchLeavesACommentedFile) {
    EXPECT_EQ(open().load(), Settings{});
    EXPECT_THAT(text_of(path),
                AllOf(HasSubstr("\nversion = 1\n"), HasSubstr("100.\nmusic = 50\n")));
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(Storage, AnEditMadeWhileTheGameRunsSurvivesASave) {
    write_atomically(path, "[sound]\nmusic = 50\neffects = 80\n");
    {
        SettingsFile file = open();
        file.load();
        EXPECT_EQ(file.place_of("sound.effects"), path.string() + ":3");
        write_atomically(path, "[sound]\nmusic = 50\neffects = 5 # hush\nbass = 1\n");
        for (int volume = 0; volume <= 100; ++volume) {
            file.save(with_music(volume));
        }
    }
    EXPECT_EQ(text_of(path), "[sound]\nmusic = 100\neffects = 5 # hush\nbass = 1\n");
}

TEST_F(Storage, EachUnreadableFileIsKeptAside) {
    const std::string binary = "PNG\0\0"s;
    const std::string huge(formats::max_toml_bytes + 1, '#');
    for (const std::string& bytes : {binary, huge}) {
        write_atomically(path, bytes);
        EXPECT_EQ(open().load(), Settings{});
    }
    EXPECT_EQ(text_of(folder / "settings.unreadable-1.toml"), binary);
    EXPECT_EQ(text_of(folder / "settings.unreadable-2.toml"), huge);
    EXPECT_THAT(messages, ElementsAre(AllOf(HasSubstr("not text"), HasSubstr("unreadable-1")),
                                      AllOf(HasSubstr("256 KB"), HasSubstr("unreadable-2"))));
}

TEST_F(Storage, AFullDiskLeavesTheOldFileAndNoLitter) {
    write_atomically(path, "sound.music = 1");
    {
        const FullDisk full;
        open().save(with_music(2));
    }
    EXPECT_EQ(text_of(path), "sound.music = 1");
    EXPECT_EQ(file_count(), 1);
    EXPECT_THAT(messages, ElementsAre(HasSubstr("not being saved")));
}

TEST_F(Storage, AReadOnlyFileGivesOneMessageAndIsTriedAgainAtTheEnd) {
    for (const bool mended : {false, true}) {
        fs::remove(path);
        write_atomically(path, "sound.music = 1");
        fs::permissions(path, fs::perms::owner_read);
        std::promise<void> failed;
        messages.clear();
        {
            SettingsFile file(folder, [&](formats::Problem problem) {
                messages.push_back(std::move(problem.detail));
                failed.set_value();
            });
            file.save(with_music(2));
            ASSERT_EQ(failed.get_future().wait_for(1min), std::future_status::ready);
            if (mended) {
                fs::permissions(path, fs::perms::owner_all);
            }
        }
        EXPECT_THAT(messages, ElementsAre(HasSubstr("read-only")));
        EXPECT_EQ(text_of(path), mended ? "sound.music = 2" : "sound.music = 1");
    }
}

TEST(Worker, DoesOnlyTheLastJobOfABurst) {
    std::vector<int> done;
    {
        Worker saver(1h);
        for (const int job : {1, 2, 3}) {
            saver.post_latest([&done, job] { done.push_back(job); });
        }
    }
    EXPECT_THAT(done, ElementsAre(3));
}

#ifdef __linux__
TEST(PlayerFolder, FollowsTheXdgSpecification) {
    setenv("HOME", "/home/игрок", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    EXPECT_EQ(player_folder(), "/data/snake-game");
    setenv("XDG_DATA_HOME", "relative", 1);
    EXPECT_EQ(player_folder(), "/home/игрок/.local/share/snake-game");
}
#endif

/// A file that another program holds for a while, on a clock of its own.
struct HeldFile {
    std::errc error;
    std::chrono::milliseconds held_for;
    std::chrono::milliseconds waited{};
    int renames = 0;

    void rename() {
        retry_while_in_use(
            [this] {
                if (waited < held_for) {
                    throw fs::filesystem_error("rename", std::make_error_code(error));
                }
                ++renames;
            },
            [this](std::chrono::milliseconds time) { waited += time; });
    }
};

TEST(FileInUse, IsTriedAgainUntilItIsFree) {
    for (const std::errc error :
         {std::errc::permission_denied, std::errc::io_error, std::errc::device_or_resource_busy}) {
        HeldFile file{error, 500ms};
        file.rename();
        EXPECT_EQ(file.renames, 1);
    }
}

TEST(FileInUse, IsGivenUpSoonAndAnyOtherFaultAtOnce) {
    HeldFile held{std::errc::permission_denied, 1h};
    EXPECT_THROW(held.rename(), fs::filesystem_error);
    EXPECT_EQ(held.waited, 630ms);

    HeldFile gone{std::errc::no_such_file_or_directory, 1h};
    EXPECT_THROW(gone.rename(), fs::filesystem_error);
    EXPECT_EQ(gone.waited, 0ms);
}

}  // namespace
}  // namespace snake::storage
