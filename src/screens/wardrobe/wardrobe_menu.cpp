#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "screens/wardrobe/catwalk.hpp"
#include "screens/wardrobe/garment_view.hpp"
#include "screens/wardrobe/unlocking.hpp"
#include "ui/paragraph.hpp"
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

std::vector<Garment> garments_of_kind(std::size_t kind) {
    std::vector<Garment> garments;
    std::ranges::copy_if(career::all_garments, std::back_inserter(garments),
                         [kind](Garment garment) { return garment.index() == kind; });
    return garments;
}

/// What stands beside the snake.
struct WardrobeCaption {
    std::string title;
    std::string words;
    std::string footer;
    std::string_view footer_icon;
    std::optional<career::Requirement> requirement;
    career::Headway headway;
};

void draw_wardrobe_headway(ui::Canvas& canvas, const career::Requirement& requirement,
                           const career::Headway& headway, gfx::Rect row) {
    const int reached = std::min(headway.best.result, headway.goal);
    draw_requirement(canvas, requirement, headway, {row.x, row.y, row.height, row.height});
    const int figures =
        canvas.text(fmt::format("{} / {}", reached, headway.goal), {row.right(), row.centre().y},
                    {canvas.px(13), canvas.theme().text}, ui::Align::right);
    const int left = row.x + row.height + canvas.px(7);
    ui::draw_gauge(canvas,
                   {left, row.centre().y - canvas.px(3),
                    row.right() - figures - canvas.px(8) - left, canvas.px(6)},
                   static_cast<float>(reached) / static_cast<float>(headway.goal));
}

void draw_wardrobe_caption(ui::Canvas& canvas, const WardrobeCaption& caption, gfx::Rect area) {
    const ui::Theme& theme = canvas.theme();
    const bool is_roomy = area.height >= canvas.px(125);
    const auto take_bottom = [&](float units) {
        area.height -= canvas.px(units);
        return gfx::Rect{area.x, area.bottom(), area.width, canvas.px(units)};
    };
    if (!caption.footer.empty()) {
        const gfx::Rect row = take_bottom(is_roomy ? 20 : 15);
        const int indent = canvas.px(18);
        canvas.icon(caption.footer_icon, {row.x + canvas.px(6), row.centre().y}, 12,
                    theme.muted_text);
        ui::draw_fitted(canvas, caption.footer,
                        {row.x + indent, row.y, row.width - indent, row.height},
                        {canvas.px(12), theme.muted_text});
    }
    if (caption.requirement) {
        draw_wardrobe_headway(canvas, *caption.requirement, caption.headway,
                              take_bottom(is_roomy ? 28 : 20));
    }
    const int title = canvas.px(is_roomy ? 30 : 21);
    ui::draw_fitted(canvas, caption.title, {area.x, area.y, area.width, title},
                    {canvas.px(is_roomy ? 22 : 17), theme.accent});

    const gfx::Rect rest{area.x, area.y + title, area.width, area.height - title};
    int size = canvas.px(14);
    while (size > canvas.px(8) &&
           std::ssize(ui::wrap(canvas, caption.words, size, rest.width)) * ui::line_height(size) >
               rest.height) {
        --size;
    }
    ui::draw_paragraph(canvas, caption.words, rest, {size, theme.text});
}

void draw_locked_garment(ui::Canvas& canvas, Garment garment, gfx::Rect area) {
    const ui::Theme& theme = canvas.theme();
    fill_with_garment(canvas, garment, area);
    canvas.box(area, theme.panel.with_alpha(120), theme.radius(canvas.px(6)));
    const int side = canvas.px(18);
    const gfx::Rect plate{area.right() - side, area.bottom() - side, side, side};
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
        menu.rows.push_back({ui::button(text["wardrobe.surprise"], [this] { surprise(); })
                                 .with_icon("icons/surprise"),
                             unlock_all_toggle(context)});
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

    WardrobeCaption caption_of(Garment garment) const {
        WardrobeCaption caption{garment_name(garment, text), text["wardrobe.free"]};
        caption.requirement = career::requirement_of(garment);
        if (caption.requirement) {
            caption.words = requirement_task(*caption.requirement, text);
            caption.headway = career::headway_towards(*career_, *caption.requirement);
        }
        if (is_worn(garment)) {
            caption.footer = text["wardrobe.in_use"];
            caption.footer_icon = "icons/tick";
        } else {
            caption.footer = text[is_open(garment) ? "wardrobe.to_use" : "wardrobe.to_earn"];
            caption.footer_icon = is_open(garment) ? "icons/wardrobe" : "icons/lock";
        }
        return caption;
    }

    WardrobeCaption caption() const {
        if (const auto garment = focused()) {
            return caption_of(*garment);
        }
        if (control.position() == unlock_place) {
            return {text["wardrobe.unlock_all"], text["wardrobe.unlock_all_hint"]};
        }
        const formats::Look& look = settings.look;
        const auto line = [this](Garment garment) {
            return text.format("wardrobe.line", text[wardrobe_tabs.at(garment.index()).key],
                               garment_name(garment, text));
        };
        return {text["wardrobe.your_snake"],
                fmt::format("{}\n{}\n{}\n{}", line(look.colour), line(look.pattern), line(look.hat),
                            line(look.food))};
    }

    /// Whatever has the focus is tried on, locked or not.
    void draw_mirror(ui::Canvas& canvas, gfx::Rect area) {
        ui::draw_well(canvas, area);
        const gfx::Rect inner = area.grown(-canvas.px(4));
        const gfx::Rect stage{inner.x, inner.y, Catwalk::width_for(inner.height), inner.height};
        const auto garment = focused();
        const formats::Look worn = std::exchange(
            canvas.look, garment ? career::wearing(settings.look, *garment) : settings.look);
        catwalk_.draw(canvas, stage, context.now);
        canvas.look = worn;

        const int left = stage.right() + canvas.px(12);
        draw_wardrobe_caption(canvas, caption(),
                              {left, inner.y, inner.right() - canvas.px(8) - left, inner.height});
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
