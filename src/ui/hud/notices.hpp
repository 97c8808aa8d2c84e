#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "formats/problem.hpp"
#include "match/time.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// What stands in the player's way, and can be put right.
enum class Snag : std::uint8_t { no_connection, level_not_saved, shared_key };

/// Where on a screen a notice may stand: along the top or the bottom of `area`.
struct NoticeRoom {
    gfx::Rect area;  ///< Empty for the whole window.
    int middle = 0;
    std::vector<gfx::Rect> keep_off;
};

/// Messages, one at a time, where they hide least. They never take input.
class Notices {
public:
    using Cause = std::variant<std::monostate, formats::Trouble, Snag>;

    /// Stays for long enough to be read. One that it interrupts comes back afterwards.
    void warn(std::string text, Cause cause = {});

    /// The cause has gone, so its warnings go too, shown or waiting.
    void resolve(Cause cause);

    /// Stays as long as a warning, for what is no problem.
    void tell(std::string text);

    /// Good news, with its picture. It may come in play, so it is brief and no press takes it away.
    void cheer(std::string text, std::function<void(Canvas&, gfx::Rect)> picture);

    /// A brief answer to a press. It shows at once, in place of the last answer.
    void confirm(std::string text);

    /// The player has moved on, so what is on show goes, unless it is a warning or a cheer.
    void dismiss();

    void update(Time now);
    std::optional<Time> next_change() const { return until_; }
    void draw(Canvas& canvas, NoticeRoom room = {}) const;

private:
    enum class Kind : std::uint8_t { warning, news, cheer, answer };

    struct Notice {
        std::string text;
        Kind kind = Kind::answer;
        Cause cause;
        std::function<void(Canvas&, gfx::Rect)> picture;
    };

    void enqueue(Notice notice);

    std::deque<Notice> queue_;
    std::optional<Time> until_;
};

}  // namespace snake::ui
