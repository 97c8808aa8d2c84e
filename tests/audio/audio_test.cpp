#include "platform/audio/audio.hpp"

#include <cmath>
#include <filesystem>
#include <fstream>
#include <future>
#include <numbers>
#include <optional>
#include <sstream>
#include <string>

#include <gmock/gmock.h>

#include "desktop/temp_folder.hpp"
#include "desktop/wait.hpp"
#include "formats/input_error.hpp"
#include "synth/measure.hpp"
#include "synth/scale.hpp"
#include "synth/sounds.hpp"
#include "synth/volume.hpp"

namespace snake::platform {
namespace {

namespace fs = std::filesystem;
using desktop::wait_for;
using synth::AudioFrame;
using synth::frames_in;
using synth::Signal;
using testing::StartsWith;

constexpr double tone_hertz = 1000;

std::string read_bytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// Made by `sox -n -r 22050 -c 1 -C 0 --comment '' tone.ogg synth 1 sine 1000 vol 0.5`.
std::string ogg_tone() {
    return read_bytes(SNAKE_TONE_OGG);
}

struct Tone {
    double seconds = 1;
    double first_level = 0.5;
    double last_level = first_level;
    int rate = 22'050;
    int channels = 1;
    double hertz = tone_hertz;
};

std::string wav(const Tone& tone) {
    std::string bytes;
    const auto put = [&bytes](int value, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes += static_cast<char>(value >> 8 * byte);
        }
    };
    const int frames = static_cast<int>(tone.seconds * tone.rate);
    const int frame_size = 2 * tone.channels;
    bytes += "RIFF";
    put(36 + frames * frame_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(1, 2);
    put(tone.channels, 2);
    put(tone.rate, 4);
    put(tone.rate * frame_size, 4);
    put(frame_size, 2);
    put(16, 2);
    bytes += "data";
    put(frames * frame_size, 4);
    for (int frame = 0; frame < frames; ++frame) {
        const double level = std::lerp(tone.first_level, tone.last_level, 1.0 * frame / frames);
        const double value =
            level * std::sin(2 * std::numbers::pi * tone.hertz * frame / tone.rate);
        for (int channel = 0; channel < tone.channels; ++channel) {
            put(static_cast<int>(value * 32'767), 2);
        }
    }
    return bytes;
}

std::string verdict(std::string_view bytes, SoundUse use = SoundUse::effect) {
    try {
        check_sound("eat.wav", bytes, use);
        return "fine";
    } catch (const formats::InputError& error) {
        return error.what();
    }
}

TEST(CheckSound, GoesByContentsAndNotByName) {
    EXPECT_EQ(verdict(wav({})), "fine");
    EXPECT_EQ(verdict(ogg_tone()), "fine");
    EXPECT_EQ(verdict(ogg_tone() + "TAG and a title"), "fine");
    EXPECT_EQ(verdict("ID3 and an MP3"), "eat.wav: not a WAV or OGG file");
    EXPECT_EQ(verdict(""), "eat.wav: not a WAV or OGG file");
}

TEST(CheckSound, NamesWhatIsWrong) {
    std::string opus = ogg_tone();
    opus.replace(opus.find("\x01vorbis"), 8, "OpusHead");
    EXPECT_EQ(verdict(opus), "eat.wav: this OGG file does not hold Vorbis sound");
    EXPECT_EQ(verdict(wav({.channels = 6})), "eat.wav: has 6 channels; use mono or stereo");
    EXPECT_EQ(verdict(wav({.rate = 100})), "eat.wav: has 100 samples a second; use 8000 to 192000");
    EXPECT_THAT(verdict(wav({.seconds = 0})), StartsWith("eat.wav: "));
    EXPECT_THAT(verdict(wav({}).substr(0, 30)), StartsWith("eat.wav: cannot read this WAV file"));
    EXPECT_EQ(verdict(std::string((16 << 20) + 1, 'x')), "eat.wav: larger than 16 MB");
}

TEST(CheckSound, OnlyMusicMayBeLong) {
    const std::string bytes = wav({.seconds = 11});
    EXPECT_EQ(verdict(bytes), "eat.wav: longer than 10 seconds");
    EXPECT_EQ(verdict(bytes, SoundUse::music), "fine");
}

TEST(CheckSound, RefusesAnOggCutAnywhere) {
    const std::string bytes = ogg_tone();
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_THAT(verdict(bytes.substr(0, size)), StartsWith("eat.wav: ")) << size;
    }
}

std::ptrdiff_t count_threads() {
    return std::distance(fs::directory_iterator("/proc/self/task"), fs::directory_iterator());
}

/// The real mixer, on SDL's driver that plays into a file. Each opening starts the file afresh.
class AudioTest : public testing::Test {
protected:
    AudioTest() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", output.c_str(), 1);
        audio->set_volumes(100, 100);
    }

    /// All that has been played, from the first frame that is not silent.
    std::vector<AudioFrame> heard() const {
        const std::string bytes = read_bytes(output);
        std::vector<AudioFrame> frames(bytes.size() / sizeof(AudioFrame));
        bytes.copy(reinterpret_cast<char*>(frames.data()), frames.size() * sizeof(AudioFrame));
        frames.erase(frames.begin(), std::ranges::find_if(
                                         frames, [](AudioFrame frame) { return frame.left != 0; }));
        return frames;
    }

    std::vector<AudioFrame> listen(double seconds) const {
        wait_for(
            "sound", [&] { return std::ssize(heard()) >= frames_in(seconds); },
            std::chrono::milliseconds(20));
        std::vector<AudioFrame> frames = heard();
        frames.resize(frames_in(seconds));
        return frames;
    }

    /// Returns the last that was heard.
    std::vector<AudioFrame> wait_until_closed() const {
        wait_for("the device to close", [this] { return count_threads() == threads_when_closed; });
        std::vector<AudioFrame> frames = heard();
        fs::remove(output);
        while (!frames.empty() && frames.back().left == 0) {
            frames.pop_back();
        }
        return frames;
    }

    desktop::TempFolder folder;
    fs::path output = folder.path() / "output.raw";
    std::promise<std::string> report;
    std::optional<Audio> audio{[this](const std::string& line) { report.set_value(line); }};
    std::ptrdiff_t threads_when_closed = count_threads();
};

TEST_F(AudioTest, TheSoundThatOpensTheDeviceIsHeardWhole) {
    audio->play(ui::Sound::eat);
    const auto eat = synth::render(synth::effect("eat"));
    EXPECT_LT(synth::largest_difference(Signal(eat).subspan(1), listen(0.5)), 1e-6);
}

TEST_F(AudioTest, EffectsFollowTheirOwnVolume) {
    audio->set_volumes(25, 100);
    audio->play(ui::Sound::eat);
    EXPECT_NEAR(synth::peak(listen(0.5)), synth::peak(synth::render(synth::effect("eat"))) / 8,
                1e-4);
}

TEST_F(AudioTest, NeverOpensTheDeviceWithNothingToHear) {
    audio->set_volumes(0, 0);
    audio->set_music(true);
    audio->play(ui::Sound::crash);
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    audio.reset();
    EXPECT_FALSE(fs::exists(output));
}

TEST_F(AudioTest, MusicFadesAndGoesOnWhereItStoppedAfterTheDeviceHasClosed) {
    audio->set_music(true);
    EXPECT_LT(synth::peak(Signal(listen(0.5)).first(100)), 0.005);
    audio->set_music(false);
    const auto before = wait_until_closed();
    EXPECT_LT(synth::peak(Signal(before).last(100)), 0.005);

    audio->set_music(true);
    const auto after = listen(0.5);
    // It stopped at the end of the device's buffer.
    const synth::FrameCount stop = (std::ssize(before) / 1024 + 1) * 1024;
    std::vector<AudioFrame> expected(after.size());
    synth::render(synth::music("garden"), stop, expected);
    EXPECT_LT(synth::largest_difference(Signal(after).last(1000), Signal(expected).last(1000)),
              1e-5);
}

TEST_F(AudioTest, AnotherPieceStartsFromItsBeginningAfterTheDeviceHasClosed) {
    audio->set_music(true);
    listen(0.2);
    audio->set_music(false);
    wait_until_closed();
    audio->set_tune(formats::Tune::wood);
    audio->set_music(true);
    std::vector<AudioFrame> expected(frames_in(0.5));
    synth::render(synth::music("wood"), 0, expected);
    EXPECT_LT(
        synth::largest_difference(Signal(listen(0.5)).last(1000), Signal(expected).last(1000)),
        1e-5);
}

TEST_F(AudioTest, ThePieceChangesWhileItPlays) {
    audio->set_music(true);
    listen(0.2);
    audio->set_tune(formats::Tune::wood);
    std::vector<AudioFrame> wood(100);
    synth::render(synth::music("wood"), frames_in(0.5), wood);
    const auto is_alike = [](AudioFrame one, AudioFrame other) {
        return std::abs(one.left - other.left) < 1e-5;
    };
    std::vector<AudioFrame> sound;
    wait_for("the other piece", [&] {
        sound = heard();
        return !std::ranges::search(sound, wood, is_alike).empty();
    });
    EXPECT_LT(synth::sharpest_corner(sound), 0.02);
}

TEST_F(AudioTest, ABuiltInEffectIsRaised) {
    audio->play(ui::Sound::eat, 3);
    const auto eat = synth::render(synth::raised(synth::effect("eat"), 3));
    EXPECT_LT(synth::largest_difference(Signal(eat).subspan(1), listen(0.5)), 1e-6);
}

TEST_F(AudioTest, ASkinsEffectIsRaisedByAnOctaveAtMost) {
    audio->use({{"eat", wav({})}});
    audio->play(ui::Sound::eat, 100);
    EXPECT_NEAR(synth::amplitude_at(2 * tone_hertz, listen(0.3)), 0.5, 0.05);
}

TEST_F(AudioTest, LoudSoundsTogetherDoNotClip) {
    // Whole waves fit the device's buffer, so sounds that start a buffer apart cannot cancel.
    constexpr double hertz = 5.0 * synth::sample_rate / 256;
    const std::string loud = wav({.first_level = 1, .hertz = hertz});
    audio->use({{"eat", loud}, {"crash", loud}, {"music", loud}});
    audio->set_music(true);
    audio->play(ui::Sound::eat);
    audio->play(ui::Sound::crash);
    const auto sound = listen(0.6);
    EXPECT_FLOAT_EQ(synth::peak(sound), synth::Limiter::ceiling);
    EXPECT_LT(synth::amplitude_at(3 * hertz, sound), 0.01);
}

TEST_F(AudioTest, ASkinsEffectReplacesTheBuiltInOne) {
    audio->use({{"turn", ogg_tone()}});
    audio->play(ui::Sound::turn);
    EXPECT_NEAR(synth::amplitude_at(tone_hertz, listen(0.3)), 0.5, 0.05);
}

TEST_F(AudioTest, ASkinsMusicLoopsWhateverPieceIsChosen) {
    audio->use({{"music", ogg_tone()}});
    audio->set_tune(formats::Tune::snow);
    audio->set_music(true);
    listen(0.1);
    audio->set_tune(formats::Tune::town);
    EXPECT_NEAR(synth::amplitude_at(tone_hertz, Signal(listen(1.3)).last(4800)), 0.5, 0.05);
}

TEST_F(AudioTest, ASkinsMusicGoesOnWhereItStopped) {
    // It grows steadily louder, so its level tells the time.
    audio->use({{"music", wav({.seconds = 20, .first_level = 0, .last_level = 1})}});
    audio->set_music(true);
    listen(1.1);  // SDL2_mixer 2.6 seeks in a WAV by whole seconds.
    audio->set_music(false);
    wait_until_closed();
    audio->set_music(true);
    EXPECT_GT(synth::peak(listen(0.4)), 1.3 / 20);
}

TEST_F(AudioTest, AFileThatWillNotDecodeIsReportedAndTheBuiltInSoundPlays) {
    std::string broken = ogg_tone();
    broken.replace(broken.find("\x05vorbis"), 40, 40, 'x');
    audio->use({{"eat", broken}});
    audio->play(ui::Sound::eat);
    EXPECT_FLOAT_EQ(synth::peak(listen(0.5)), synth::peak(synth::render(synth::effect("eat"))));
    audio.reset();
    auto line = report.get_future();
    ASSERT_EQ(line.wait_for(std::chrono::seconds(0)), std::future_status::ready);
    EXPECT_THAT(line.get(), StartsWith("the skin's sound 'eat': cannot decode it"));
}

TEST_F(AudioTest, WithNoDeviceItSaysNothing) {
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no-such-card", 1);
    testing::internal::CaptureStderr();
    audio->play(ui::Sound::eat);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    audio.reset();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(report.get_future().wait_for(std::chrono::seconds(0)), std::future_status::timeout);
}

}  // namespace
}  // namespace snake::platform
