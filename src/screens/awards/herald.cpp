#include "screens/awards/herald.hpp"

#include <utility>

#include "screens/awards/prize_view.hpp"
#include "screens/describe.hpp"
#include "screens/play/local_source.hpp"
#include "storage/archive.hpp"

namespace snake::screens {

class Herald::CardPart final : public RoundPart {
public:
    CardPart(Herald& herald, LocalSource& source)
        : RoundPart(herald.context_, source), herald_(herald) {}

    void on_new_round() override { herald_.leave_card(); }

    void on_step(StepFeedback& /*step*/) override {
        constexpr std::chrono::milliseconds after_the_card{250};
        if (has_ended(round.state().phase)) {
            herald_.card_ready_at_ = context.now + result_delay(round.state()) + after_the_card;
        }
    }

    bool animating() const override {
        return !herald_.on_card_.empty() && age() < ui::plaque_at_rest;
    }

    void add_to(BoardFrame& frame) override {
        if (herald_.shown_at_) {
            frame.card.plaque = {.caption = text["earned.caption"], .age = age()};
            for (const career::Gain& gain : herald_.on_card_) {
                frame.card.plaque.prizes.push_back(show_gain(gain, text));
            }
        }
    }

private:
    Duration age() const { return context.now - herald_.shown_at_.value_or(context.now); }

    Herald& herald_;
};

std::unique_ptr<RoundPart> Herald::card_part(LocalSource& round) {
    return std::make_unique<CardPart>(*this, round);
}

void Herald::update(bool board_is_in_sight) {
    const std::vector<career::Gain> news = take_news();
    if (shown_at_) {
        cheer(news);
        return;
    }
    on_card_.insert(on_card_.end(), news.begin(), news.end());
    if (!card_ready_at_ || !board_is_in_sight) {
        cheer(std::exchange(on_card_, {}));
    } else if (!on_card_.empty() && context_.now >= *card_ready_at_) {
        shown_at_ = context_.now;
        context_.host.play(ui::Sound::prize);
    }
}

std::vector<career::Gain> Herald::take_news() {
    const auto before = std::exchange(known_, context_.archive.career());
    return before && before != known_ ? career::gains_between(*before, *known_)
                                      : std::vector<career::Gain>();
}

/// What has not been in sight for long enough waits for the next update, and its notice.
void Herald::leave_card() {
    if (shown_at_ && context_.now - *shown_at_ >= ui::plaque_at_rest) {
        on_card_.clear();
    }
    card_ready_at_.reset();
    shown_at_.reset();
}

void Herald::cheer(const std::vector<career::Gain>& gains) {
    if (gains.empty()) {
        return;
    }
    const ui::Catalogue& text = context_.text;
    ui::ShownPrize first = show_gain(gains.front(), text);
    const std::string words = dotted({first.name, first.words});
    context_.notices.cheer(gains.size() == 1 ? text.format("earned.one", words)
                                             : text.format("earned.many", words, gains.size() - 1),
                           std::move(first.picture));
    context_.host.play(ui::Sound::prize);
}

}  // namespace snake::screens
