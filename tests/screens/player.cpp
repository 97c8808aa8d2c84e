#include "screens/player.hpp"

#include <utility>

#include "formats/input_error.hpp"
#include "platform/art/easel.hpp"
#include "screens/online/online.hpp"
#include "screens/play/current_round.hpp"

namespace snake::test {

using namespace std::chrono_literals;

namespace {

std::unique_ptr<ui::Easel> meadow_easel() {
    return platform::make_easel({}, {});
}

}  // namespace

screens::NetworkScope FakeHost::network_scope() {
    return {{"127.0.0.1", 0}, false};
}

void FakeHost::run_in_background(std::function<void()> job, Duration /*patience*/) {
    slow_jobs.push_back(std::move(job));
    if (!is_slow) {
        finish_slow_jobs();
    }
}

void FakeHost::finish_slow_jobs() {
    for (const auto& job : std::exchange(slow_jobs, {})) {
        job();
    }
}

FakeSkins::FakeSkins() {
    use({"meadow", "", [this] { shown = "meadow"; }, {}, meadow_easel});
}

std::vector<screens::Skins::Choice> FakeSkins::choices() {
    return {{"meadow"}, {"midnight"}, {"retro"}, {"lcd"}, {"contrast"}, {"broken", "Broken"}};
}

screens::Skins::Loaded FakeSkins::load(const std::string& id, const screens::Progress& progress) {
    progress(0);
    if (id == "broken") {
        throw formats::InputError("broken/body.png is no picture");
    }
    return {id, "", [this, id] { shown = id; }, {}, meadow_easel};
}

Player::Player(const Rules& rules, const std::string& language)
    : context{.host = host,
              .skins = skins,
              .archive = archive,
              .player_folder = folder.path(),
              .keyboard = keyboard,
              .system_language = language,
              .text = ui::Catalogue(language)},
      game(std::in_place, context, screens::RoundChoice{{rules}}) {
    settle();
}

storage::Category Player::category() const {
    return storage::Category::of(context.round->setup(), round().is_assisted());
}

void Player::settle() {
    for (int answers = 0; answers < 2; ++answers) {
        archive.flush();
        game->update(now);
    }
    scene();
}

void Player::relaunch() {
    game.reset();
    game.emplace(context, screens::RoundChoice{{settings.rules()}},
                 archive.round_to_continue().get());
    settle();
}

void Player::send(const ui::Input& input) {
    game->handle(input, now);
    settle();
}

void Player::press(ui::Key key, int times) {
    for (int time = 0; time < times; ++time) {
        send(ui::KeyPress{key});
    }
}

void Player::press(ui::PadButton button, int times) {
    for (int time = 0; time < times; ++time) {
        send(ui::PadPress{ui::PadId{1}, button});
    }
}

void Player::wait(Duration span) {
    for (const Time end = now + span; now < end;) {
        game->update(now += 10ms);
    }
}

void Player::click(const std::string& text) {
    for (int notches = 0; notches < 20 && !find(text); ++notches) {
        send(ui::Wheel{1});
    }
    const auto place = find(text);
    if (!place) {
        throw std::runtime_error("nothing on the screen reads " + text);
    }
    send(ui::Click{place->centre()});
}

void Player::open(std::initializer_list<std::string_view> keys) {
    press(ui::Key::escape);
    for (const std::string_view key : keys) {
        click(context.text[key]);
    }
}

ui::Canvas Player::canvas() {
    return {stage.viewport, stage.theme, stage.fonts, screens::accessibility_of(settings)};
}

gfx::Scene Player::scene() {
    ui::Canvas frame = canvas();
    game->draw(frame);
    return frame.scene();
}

std::vector<std::string> Player::texts() {
    std::vector<std::string> found;
    for (const gfx::SceneItem& item : scene().items) {
        if (const auto* label = std::get_if<gfx::Label>(&item.shape)) {
            found.push_back(label->text);
        }
    }
    return found;
}

std::optional<gfx::Rect> Player::find(const std::string& text) {
    std::optional<gfx::Rect> topmost;
    for (const gfx::SceneItem& item : scene().items) {
        const auto* label = std::get_if<gfx::Label>(&item.shape);
        if (label != nullptr && label->text == text && item.visible == item.bounds) {
            topmost = item.bounds;
        }
    }
    return topmost;
}

}  // namespace snake::test
