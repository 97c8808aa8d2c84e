#pragma once

#include <deque>
#include <optional>
#include <string>

#include "match/time.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// Messages over the top bar, where they hide least, one at a time. They never take input.
class Notices {
public:
    /// Stays for long enough to be read. One that it interrupts comes back afterwards.
    void warn(std::string text);

    /// The same, for what is no problem.
    void tell(std::string text);

    /// A brief answer to a press. It shows at once, in place of the last answer.
    void confirm(std::string text);

    /// The player has moved on, so what is on show goes, unless it is a warning.
    void dismiss();

    void update(Time now);
    std::optional<Time> next_change() const { return until_; }
    void draw(Canvas& canvas) const;

private:
    enum class Kind : std::uint8_t { warning, news, answer };

    struct Notice {
        std::string text;
        Kind kind = Kind::answer;
    };

    void enqueue(Notice notice);

    std::deque<Notice> queue_;
    std::optional<Time> until_;
};

}  // namespace snake::ui
