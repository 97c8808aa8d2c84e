#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "screens/wardrobe/catwalk.hpp"
#include "screens/wardrobe/garment_view.hpp"
#include "screens/wardrobe/unlocking.hpp"
#include "screens/wardrobe/wardrobe_caption.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

using career::Garment;

struct WardrobeTab {
    std::string_view key;
    std::string_view icon;
};

/// In the order of `Garment`.
constexpr std::array<WardrobeTab, std::variant_size_v<Garment>> wardrobe_tabs{
    {{"wardrobe.colour", "icons/skin"},
     {"wardrobe.pattern", "icons/pattern"},
     {"wardrobe.hat", "icons/hat"},
     {"wardrobe.food", "icons/food"}}};

/// The free ones come first.
std::vector<Garment> garments_of_kind(std::size_t kind) {
    std::vector<Garment> garments;
    std::ranges::copy_if(career::all_garments, std::back_inserter(garments),
                         [kind](Garment garment) { return garment.index() == kind; });
    std::ranges::stable_partition(garments,
                                  [](Garment garment) { return !career::requirement_of(garment); });
    return garments;
}

void draw_locked_garment(ui::Canvas& canvas, Garment garment, gfx::Rect area) {
    const ui::Theme& theme = canvas.theme();
    fill_with_garment(canvas, garment, area);
    canvas.box(area, theme.panel.with_alpha(64), theme.radius(canvas.px(6)));
    const int side = canvas.px(18);
    const gfx::Rect plate{area.x, area.bottom() - side, side, side};
    canvas.box(plate, theme.panel, theme.radius(canvas.px(5)));
    canvas.icon("icons/lock", plate.centre(), 13, theme.text);
}

class WardrobeMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        career_ = context.career();
        take_off_unearned(context);
        return Stay{};
    }

    bool animating() const override { return MenuScreen::animating() || catwalk_.animating(); }

private:
    static constexpr std::size_t first_tile_row = 2;
    static constexpr std::size_t tile_rows = 2;
    static constexpr ui::MenuPosition unlock_place{first_tile_row + tile_rows, 1};

    ui::Menu build() override {
        const auto open = std::ranges::count_if(career::all_garments,
                                                [this](Garment each) { return is_open(each); });
        ui::Menu menu{.title = text.format("wardrobe.heading", open, career::all_garments.size()),
                      .rows = {{mirror()}, tabs()},
                      .width = 610,
                      .emblem = ui::emblems::wardrobe};
        std::vector<ui::MenuItem> tiles;
        std::ranges::transform(shown_, std::back_inserter(tiles),
                               [this](Garment each) { return tile(each); });
        menu.add_grid(columns(), std::move(tiles));
        menu.rows.push_back(
            {ui::button(text["wardrobe.surprise"], [this] { surprise(); })
                 .with_icon("icons/surprise"),
             ui::toggle(text["wardrobe.unlock_all"], settings.unlock_all).with_icon("icons/keys")});
        return menu;
    }

    std::size_t columns() const { return (shown_.size() + tile_rows - 1) / tile_rows; }

    bool is_open(Garment garment) const {
        return settings.unlock_all || career::is_open(*career_, garment);
    }

    bool is_worn(Garment garment) const {
        return career::wearing(settings.look, garment) == settings.look;
    }

    ui::MenuItem mirror() {
        ui::MenuItem item = ui::picture(
            148, [this](ui::Canvas& canvas, gfx::Rect area) { draw_mirror(canvas, area); });
        item.least_height = 104;
        return item;
    }

    ui::MenuRow tabs() {
        ui::MenuRow row;
        row.reserve(wardrobe_tabs.size());
        for (const WardrobeTab& tab : wardrobe_tabs) {
            const std::size_t kind = row.size();
            row.push_back(ui::option(text[tab.key], shown_.front().index() == kind, [this, kind] {
                              shown_ = garments_of_kind(kind);
                          }).with_icon(tab.icon));
        }
        return row;
    }

    ui::MenuItem tile(Garment garment) {
        const auto draw = is_open(garment) ? fill_with_garment : draw_locked_garment;
        return {.kind = ui::MenuItem::Kind::tile,
                .label = garment_name(garment, text),
                .on = is_worn(garment),
                .activate = [this, garment] { choose(garment); },
                .picture = [draw, garment](ui::Canvas& canvas,
                                           gfx::Rect area) { draw(canvas, garment, area); },
                .height = 76,
                .has_first_focus = is_worn(garment)};
    }

    void choose(Garment garment) {
        if (const auto requirement = career::requirement_of(garment);
            requirement && !is_open(garment)) {
            go(way_to_meet(*requirement, context));
        } else {
            settings.look = career::wearing(settings.look, garment);
        }
    }

    /// Every kind changes, since each has more than one that is free.
    void surprise() {
        for (std::size_t kind = 0; kind < wardrobe_tabs.size(); ++kind) {
            std::vector<Garment> others = garments_of_kind(kind);
            std::erase_if(others, [this](Garment each) { return !is_open(each) || is_worn(each); });
            choose(others.at(context.host.random_number() % others.size()));
        }
    }

    std::optional<Garment> focused() const {
        const auto [row, column] = control.position();
        const std::size_t index = (row - first_tile_row) * columns() + column;
        return row >= first_tile_row && index < shown_.size() ? std::optional(shown_[index])
                                                              : std::nullopt;
    }

    WardrobeCaption caption_of(Garment garment, const ui::Theme& theme) const {
        WardrobeCaption caption{garment_name(garment, text), {text["wardrobe.free"]}};
        caption.requirement = career::requirement_of(garment);
        if (caption.requirement) {
            caption.paragraphs = requirement_words(*caption.requirement, text);
            caption.headway = career::headway_towards(*career_, *caption.requirement);
        }
        if (std::holds_alternative<formats::Colour>(garment) && theme.rivals == ui::Dye::undyed) {
            caption.footer = text["wardrobe.no_colours"];
            caption.footer_icon = "icons/warning";
        } else if (is_worn(garment)) {
            caption.footer = text["wardrobe.in_use"];
            caption.footer_icon = "icons/tick";
        } else {
            caption.footer = text[is_open(garment) ? "wardrobe.to_use" : "wardrobe.to_earn"];
            caption.footer_icon = is_open(garment) ? "icons/wardrobe" : "icons/lock";
        }
        return caption;
    }

    WardrobeCaption caption(const ui::Theme& theme) const {
        if (const auto garment = focused()) {
            return caption_of(*garment, theme);
        }
        if (control.position() == unlock_place) {
            return {text["wardrobe.unlock_all"],
                    {text["wardrobe.unlock_all_hint"], text["wardrobe.unlock_all_off"]}};
        }
        const formats::Look& look = settings.look;
        const auto line = [this](Garment garment) {
            return text.format("wardrobe.line", text[wardrobe_tabs.at(garment.index()).key],
                               garment_name(garment, text));
        };
        return {text["wardrobe.your_snake"],
                {line(look.colour), line(look.pattern), line(look.hat), line(look.food)}};
    }

    /// Whatever has the focus is tried on, locked or not.
    void draw_mirror(ui::Canvas& canvas, gfx::Rect area) {
        ui::draw_well(canvas, area);
        const gfx::Rect inner = area.grown(-canvas.px(4));
        const gfx::Rect stage{inner.x, inner.y, Catwalk::width_for(inner.height), inner.height};
        const auto garment = focused();
        const formats::Look worn = std::exchange(
            canvas.look, garment ? career::wearing(settings.look, *garment) : settings.look);
        canvas.box(stage, canvas.theme().board, canvas.theme().radius(canvas.px(6)));
        catwalk_.draw(canvas, stage.grown(-canvas.px(2)), context.now);
        canvas.look = worn;

        const int left = stage.right() + canvas.px(12);
        caption(canvas.theme())
            .draw(canvas, {left, inner.y, inner.right() - canvas.px(8) - left, inner.height});
    }

    std::shared_ptr<const career::Career> career_ = context.career();
    std::vector<Garment> shown_ = garments_of_kind(0);
    Catwalk catwalk_;
};

}  // namespace

std::unique_ptr<Screen> wardrobe_menu(Context& context) {
    return std::make_unique<WardrobeMenu>(context);
}

}  // namespace snake::screens
