#include "screens/board_picker.hpp"

#include "screens/menu_screen.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

/// A bare board is shown with fewer cells, so that the snake can be made out.
State state_to_picture(const Setup& setup) {
    const Rules& rules = setup.rules;
    const bool lies_across = rules.heading == Direction::left || rules.heading == Direction::right;
    if (!setup.level_name.empty() || !setup.walls.empty() || !setup.warps.empty() || !lies_across) {
        return initial_state(setup);
    }
    return ui::miniature({.board = rules.board,
                          .edges = rules.edges,
                          .length = rules.length,
                          .heading = rules.heading,
                          .mixed_fruit = rules.mixed_fruit});
}

class BoardPicker final : public MenuScreen {
public:
    BoardPicker(Context& shared, BoardRequest request)
        : MenuScreen(shared), request_(std::move(request)) {}

private:
    static constexpr std::size_t columns = 5;

    ui::Menu build() override {
        std::vector<ui::MenuItem> tiles;
        for (BoardRequest::Entry& entry : request_.entries) {
            const std::size_t index = tiles.size();
            const auto choose = [this, index] {
                request_.choose(index);
                go(Back{});
            };
            tiles.push_back({.kind = ui::MenuItem::Kind::tile,
                             .label = entry.name,
                             .hint = entry.hint,
                             .on = index == request_.chosen,
                             .activate = choose,
                             .picture = entry.picture.drawer(),
                             .height = 88,
                             .has_first_focus = index == request_.chosen});
        }
        ui::Menu menu{.title = request_.title, .width = 640, .emblem = request_.emblem};
        menu.add_grid(columns, std::move(tiles));
        return menu;
    }

    BoardRequest request_;
};

}  // namespace

ui::MenuItem::Draw BoardPicture::drawer() {
    return [this](ui::Canvas& canvas, gfx::Rect area) {
        try {
            if (const auto load = std::exchange(load_, nullptr)) {
                const Setup setup = load();
                scenery_ = setup.scenery;
                state_ = state_to_picture(setup);
            }
        } catch (const std::exception&) {
            state_.reset();  // The cause is told if the board is played.
        }
        if (state_) {
            const ui::Canvas::InScenery place(canvas, scenery_ ? scenery_ : canvas.theme().scenery);
            ui::draw_thumbnail(canvas, *state_, area);
        } else {
            canvas.icon("icons/warning", area.centre(), 18, canvas.theme().accent);
        }
    };
}

std::unique_ptr<Screen> board_picker(Context& context, BoardRequest request) {
    return std::make_unique<BoardPicker>(context, std::move(request));
}

}  // namespace snake::screens
