#include "platform/audio/audio.hpp"

#include <future>
#include <optional>

#include <gmock/gmock.h>

#include "audio/files.hpp"
#include "desktop/temp_folder.hpp"
#include "desktop/wait.hpp"
#include "synth/measure.hpp"
#include "synth/sounds.hpp"
#include "synth/volume.hpp"

namespace snake::platform {
namespace {

namespace fs = std::filesystem;
using desktop::wait_for;
using synth::AudioFrame;
using synth::frames_in;
using synth::Signal;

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
    const auto eat = synth::render(synth::effects::eat());
    EXPECT_LT(synth::largest_difference(Signal(eat).subspan(1), listen(0.5)), 1e-6);
}

TEST_F(AudioTest, EffectsFollowTheirOwnVolume) {
    audio->set_volumes(25, 100);
    audio->play(ui::Sound::eat);
    EXPECT_NEAR(synth::peak(listen(0.5)), synth::peak(synth::render(synth::effects::eat())) / 8,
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
    synth::render(synth::music(), stop, expected);
    EXPECT_LT(synth::largest_difference(Signal(after).last(1000), Signal(expected).last(1000)),
              1e-5);
}

TEST_F(AudioTest, LoudSoundsTogetherDoNotClip) {
    const std::string loud = wav({.first_level = 1});
    audio->use({{"eat", loud}, {"crash", loud}, {"music", loud}});
    audio->set_music(true);
    audio->play(ui::Sound::eat);
    audio->play(ui::Sound::crash);
    const auto sound = listen(0.6);
    EXPECT_FLOAT_EQ(synth::peak(sound), synth::Limiter::ceiling);
    EXPECT_LT(synth::amplitude_at(3 * tone_hertz, sound), 0.01);
}

TEST_F(AudioTest, ASkinsEffectReplacesTheBuiltInOne) {
    audio->use({{"turn", ogg_tone()}});
    audio->play(ui::Sound::turn);
    EXPECT_NEAR(synth::amplitude_at(tone_hertz, listen(0.3)), 0.5, 0.05);
}

TEST_F(AudioTest, ASkinsMusicLoops) {
    audio->use({{"music", ogg_tone()}});
    audio->set_music(true);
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
    EXPECT_FLOAT_EQ(synth::peak(listen(0.5)), synth::peak(synth::render(synth::effects::eat())));
    audio.reset();
    auto line = report.get_future();
    ASSERT_EQ(line.wait_for(std::chrono::seconds(0)), std::future_status::ready);
    EXPECT_THAT(line.get(), testing::StartsWith("the skin's sound 'eat': cannot decode it"));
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
