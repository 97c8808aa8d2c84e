#include "platform/input/gamepads.hpp"

#include <fstream>
#include <semaphore>

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "desktop/temp_folder.hpp"
#include "platform/input/pad_wakeup.hpp"
#include "platform/virtual_pad.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

constexpr Duration frame = 16ms;

std::string name_of(ui::PadButton button) {
    return formats::lower_case(formats::pad_button_names[button]);
}

class Pads : public testing::Test {
protected:
    explicit Pads(Gamepads::PathOf path_of = SDL_GameControllerPath)
        : pads([this] { wakeups.release(); }, std::move(path_of)) {}

    void SetUp() override {
        after(0s);
        pad.emplace();
        after(1s);
    }

    /// Polls, and spells out what came: + for a press, * for a repeat and - for a release.
    std::string after(Duration time, bool focused = true) {
        now += time;
        std::string words;
        for (const ui::Input& input : pads.poll(now, focused)) {
            if (const auto* press = std::get_if<ui::PadPress>(&input)) {
                words.append(press->repeat ? "*" : "+").append(name_of(press->button));
            } else if (const auto* release = std::get_if<ui::PadRelease>(&input)) {
                words.append("-").append(name_of(release->button));
            } else if (std::holds_alternative<ui::PadRemoved>(input)) {
                words.append(" removed");
            }
        }
        return words;
    }

    std::string tilt(gfx::Vec to) {
        pad->set(SDL_CONTROLLER_AXIS_LEFTX, to.x);
        pad->set(SDL_CONTROLLER_AXIS_LEFTY, to.y);
        return after(1ms);
    }

    std::string set(SDL_GameControllerButton button, bool down) {
        pad->set(button, down);
        return after(1ms);
    }

    Time now{1h};
    std::counting_semaphore<> wakeups{0};
    Gamepads pads;
    std::optional<VirtualPad> pad;
};

class Rumbling : public Pads {
protected:
    void start(ui::Rumble rumble) { pads.rumble(ui::PadId{pad->id()}, rumble, now); }

    /// Polls only when asked to, in a window that has lost the focus. Returns each pulse's length.
    std::vector<Duration> pulses() {
        std::vector<Duration> lengths{0ms};
        for (const Time end = now + 2s; now < end;) {
            const Duration step = pads.next_poll(frame) - now;
            if (pad->motors().run()) {
                lengths.back() += step;
            } else if (lengths.back() > 0ms) {
                lengths.emplace_back();
            }
            after(step, false);
        }
        std::erase(lengths, 0ms);
        return lengths;
    }
};

TEST_F(Rumbling, ACrashIsStrongAndShortAndOnOnePadAlone) {
    const VirtualPad other;
    after(1s);
    start(ui::Rumble::crash);
    EXPECT_EQ(pad->motors().heavy, SDL_MAX_UINT16);
    EXPECT_FALSE(other.motors().run());
    EXPECT_EQ(pulses(), std::vector<Duration>{250ms});
}

TEST_F(Rumbling, AWinIsThreePulses) {
    start(ui::Rumble::victory);
    EXPECT_EQ(pulses(), (std::vector<Duration>{90ms, 90ms, 280ms}));
}

TEST_F(Rumbling, ATapIsLightAndDoesNotCutACrashShort) {
    start(ui::Rumble::tap);
    EXPECT_EQ(pad->motors().heavy, 0);
    EXPECT_GT(pad->motors().light, 0);
    start(ui::Rumble::crash);
    start(ui::Rumble::tap);
    EXPECT_EQ(pulses(), std::vector<Duration>{250ms});
    after(1s);
    start(ui::Rumble::tap);
    EXPECT_EQ(pulses(), std::vector<Duration>{50ms});
}

TEST_F(Rumbling, NoneStartsWithoutTheFocus) {
    after(1s, false);
    start(ui::Rumble::crash);
    EXPECT_FALSE(pad->motors().run());
}

TEST_F(Rumbling, APadMayBeUnpluggedInTheMiddle) {
    const ui::PadId id{pad->id()};
    start(ui::Rumble::victory);
    EXPECT_TRUE(pads.is_any_connected());
    pad.reset();
    EXPECT_EQ(after(1ms), " removed");
    pads.rumble(id, ui::Rumble::crash, now);
    EXPECT_FALSE(pads.is_any_connected());
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
}

TEST_F(Pads, EachButtonPressesAndReleases) {
    std::string words;
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
          SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A,
          SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_GUIDE,
          SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
          SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}) {
        words += set(button, true);
        words += set(button, false);
    }
    EXPECT_EQ(words, "+up-up+right-right+down-down+left-left+a-a+b-b+x-x+start-start+lb-lb+rb-rb");
}

TEST_F(Pads, TheStickHasADeadZoneAndIgnoresATremble) {
    EXPECT_EQ(tilt({0.3F, 0.2F}), "");
    EXPECT_EQ(tilt({0.55F, 0}), "+right");
    EXPECT_EQ(tilt({0.45F, 0}), "");
    EXPECT_EQ(tilt({0.55F, 0}), "");
    EXPECT_EQ(tilt({-1, 0}), "-right+left");
    EXPECT_EQ(tilt({}), "-left");
}

TEST_F(Pads, TheDeadZoneCanBeSet) {
    pads.set_dead_zone(80);
    EXPECT_EQ(tilt({0.75F, 0}), "");
    pads.set_dead_zone(20);
    EXPECT_EQ(tilt({0.25F, 0}), "+right");
    EXPECT_EQ(tilt({0.1F, 0}), "-right");
}

TEST_F(Pads, RollingTheStickTurnsOnceAQuarter) {
    std::string words;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        const int wobble = degrees % 4 == 0 ? 5 : -5;
        words += tilt(gfx::Vec::towards(static_cast<float>(degrees + wobble)));
    }
    EXPECT_EQ(words, "+right-right+down-down+left-left+up-up+right");
}

TEST_F(Pads, ATriggerIsItsShoulderUntilBothAreLetGo) {
    pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    EXPECT_EQ(after(frame), "+rb");
    set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    pad->set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    EXPECT_EQ(after(frame), "");
    EXPECT_EQ(set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false), "-rb");
}

TEST_F(Pads, OnlyAHeldDirectionRepeats) {
    set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    EXPECT_EQ(after(399ms), "");
    EXPECT_EQ(after(1ms), "*down");
    EXPECT_EQ(after(99ms), "");
    EXPECT_EQ(after(1ms), "*down");
    EXPECT_EQ(after(1s, false), "");
    set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(after(1s), "");
}

TEST_F(Pads, UnpluggingLetsGoAndAPadMayComeBack) {
    set(SDL_CONTROLLER_BUTTON_A, true);
    pad.reset();
    EXPECT_EQ(after(frame), "-a removed");
    pad.emplace();
    after(1s);
    EXPECT_EQ(set(SDL_CONTROLLER_BUTTON_B, true), "+b");
}

TEST_F(Pads, PollingSlowsWhenIdleUnfocusedOrUnplugged) {
    EXPECT_EQ(pads.next_poll(frame), now + frame);
    after(10s);
    EXPECT_EQ(pads.next_poll(frame), now + 40ms);
    set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(pads.next_poll(frame), now + frame);
    after(frame, false);
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
    pad.reset();
    after(frame);
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
}

/// A named pipe in the place of a pad's device file.
class FakeDevice {
public:
    FakeDevice() {
        mkfifo(path(), S_IRUSR | S_IWUSR);
        pipe_.open(path_);  // To read as well, or it would wait for a reader.
    }

    const char* path() const { return path_.c_str(); }
    void report() { pipe_ << "report" << std::flush; }
    void unplug() { pipe_.close(); }

private:
    desktop::TempFolder folder_;
    std::filesystem::path path_ = folder_.path() / "pad";
    std::fstream pipe_;
};

class PadsWithWakeup : public Pads {
protected:
    PadsWithWakeup() : Pads([this](SDL_GameController*) { return device.path(); }) {}

    bool has_woken() { return wakeups.try_acquire_for(30s); }

    FakeDevice device;
};

TEST_F(PadsWithWakeup, AnIdlePadIsLeftAloneUntilItWakesTheLoop) {
    device.report();
    after(10s);
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
    EXPECT_FALSE(wakeups.try_acquire());

    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    device.report();
    ASSERT_TRUE(has_woken());
    EXPECT_EQ(after(1ms), "+a");
    EXPECT_EQ(pads.next_poll(frame), now + frame);
    after(10s);
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
}

TEST_F(PadsWithWakeup, APadThatChattersIsPolledBetweenWakeups) {
    after(10s);
    device.report();
    ASSERT_TRUE(has_woken());
    device.report();
    after(999ms);
    EXPECT_EQ(pads.next_poll(frame), now + 40ms);
    after(1ms);
    EXPECT_EQ(pads.next_poll(frame), now + 1s);
    EXPECT_FALSE(wakeups.try_acquire());
}

TEST_F(PadsWithWakeup, UnpluggingWakesTheLoop) {
    after(10s);
    pad.reset();
    device.unplug();
    ASSERT_TRUE(has_woken());
    EXPECT_EQ(after(1ms), " removed");
}

TEST(PadWakeup, ThereIsNoneForWhatCannotBeWaitedOn) {
    const desktop::TempFolder folder;
    EXPECT_EQ(open_wakeup(nullptr, [] {}), nullptr);
    EXPECT_EQ(open_wakeup((folder.path() / "missing").c_str(), [] {}), nullptr);
    EXPECT_EQ(open_wakeup(folder.path().c_str(), [] {}), nullptr);
}

}  // namespace
}  // namespace snake::platform
