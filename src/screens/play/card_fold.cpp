#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

/// Puts the start or pause card away, so that a board which has to be planned can be seen whole.
class CardFold final : public RoundPart {
public:
    using RoundPart::RoundPart;

    std::optional<Next> intercept(const ui::Input& input) override {
        const bool by_pad = std::holds_alternative<ui::PadPress>(input);
        if (!is_waiting() || !ui::is_press_of(input, key, button) || !is_free(by_pad)) {
            return std::nullopt;
        }
        is_folded_ = !is_folded_;
        context.host.play(ui::Sound::menu_move);
        return Stay{};
    }

    void add_to(BoardFrame& frame) override {
        if (!is_waiting() || frame.countdown || round.flashback) {
            return;
        }
        if (is_folded_) {
            frame.shows_cards = false;
            frame.tag = text[round.state().phase == Phase::ready ? "card.start" : "card.resume"];
            frame.tag_key = context.prompt_label(ui::Action::pause);
            frame.tag_avoids = round.state().snakes.front().head();
        } else if (is_free(context.pad.has_value())) {
            frame.card.tip = {text["card.fold"], context.pad ? "X" : context.key_label(key)};
        }
    }

private:
    static constexpr ui::Key key = ui::Key::tab;
    static constexpr ui::PadButton button = ui::PadButton::x;

    bool is_waiting() const {
        const Phase phase = round.state().phase;
        return (phase == Phase::ready || phase == Phase::paused) && !round.has_choices();
    }

    /// The player's own bindings come first.
    bool is_free(bool on_pad) const {
        return on_pad ? !ui::action_at(context.settings.pad.buttons, button)
                      : !ui::bound_action(context.settings.keys, key);
    }

    bool is_folded_ = false;
};

}  // namespace

std::unique_ptr<RoundPart> card_fold(Context& context, LocalSource& round) {
    return std::make_unique<CardFold>(context, round);
}

}  // namespace snake::screens
