#include "formats/text.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/modes/mode_gallery.hpp"
#include "screens/puzzles/puzzle_keys.hpp"
#include "screens/screens.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

using ui::Action;

class HelpPage final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool animating() const override {
        return (page_ == Page::modes && gallery_.animating()) || MenuScreen::animating();
    }

private:
    enum class Page : std::uint8_t { basics, items, modes, puzzles, prizes };

    struct Entry {
        std::string_view picture;
        std::string meaning;
        std::optional<Mode> mode;  ///< Its badge takes the place of a picture.
        ui::Emblem emblem;         ///< So does this.
    };

    /// Of a legend, in the canvas's units.
    struct Sizes {
        float picture = 24;
        float text = 12.5F;
        float gap = 0;
    };

    static constexpr int page_height = 312;

    ui::Menu build() override {
        ui::Menu menu{
            .title = text["menu.help"],
            .rows = {{tab("help.basics", Page::basics), tab("help.things", Page::items),
                      tab("modes.title", Page::modes), tab("puzzles.title", Page::puzzles),
                      tab("help.prizes", Page::prizes)}},
            .width = 620,
            .least_height = 382,  // Of the highest page, so that the tabs stay where they are.
            .emblem = ui::emblems::help,
            .header_width = 345};
        if (page_ == Page::modes) {
            gallery_.add_rows(menu, {.exhibit = [this] { return exhibit(); },
                                     .equip = [](ui::MenuItem& chip) { chip.activate = [] {}; },
                                     .demo_height = 120,
                                     .chip_height = 24});
        } else {
            menu.rows.push_back(columns());
        }
        return menu;
    }

    /// Five leave no room for icons.
    ui::MenuItem tab(std::string_view key, Page page) {
        const auto letters = static_cast<float>(formats::count_characters(text[key]));
        return page_tab(text[key], {}, page, page_).with_weight(letters + 5);
    }

    ui::MenuRow columns() const {
        if (page_ == Page::items) {
            return {legend(items(), {32, 14, 12})};
        }
        if (page_ == Page::prizes) {
            return {legend(prizes(), {36, 13.5F, 14})};
        }
        if (page_ == Page::puzzles) {
            return {legend(puzzles(), {.gap = 14})};
        }
        return {ui::picture(page_height, [this](ui::Canvas& canvas,
                                                gfx::Rect area) { draw_keys(canvas, area); }),
                legend(rules(), {.gap = 11})};
    }

    ModeGallery::Exhibit exhibit() const {
        const auto mode = gallery_.mode_at(control.position());
        return mode ? gallery_.exhibit_of(*mode)
                    : ModeGallery::Exhibit{{}, text["modes.plain"], text["modes.help"]};
    }

    static ui::MenuItem legend(std::vector<Entry> entries, Sizes sizes) {
        return ui::picture(
            page_height, [entries = std::move(entries), sizes](ui::Canvas& canvas, gfx::Rect area) {
                draw_legend(canvas, area, sizes, entries);
            });
    }

    std::vector<std::string> caps(std::initializer_list<Action> actions) const {
        std::vector<std::string> labels;
        for (const Action action : actions) {
            labels.push_back(
                context.key_label(ui::key_to_name(settings.keys, action, context.keyboard)));
        }
        return labels;
    }

    /// Nothing unless all four directions have a second key.
    std::vector<std::string> second_steering_caps() const {
        std::vector<std::string> labels;
        for (const Action action : {Action::up, Action::left, Action::down, Action::right}) {
            const ui::Key key = settings.keys[static_cast<std::size_t>(action)].back();
            if (key == ui::Key::none || settings.access.two_button_steering) {
                return {};
            }
            labels.push_back(context.key_label(key));
        }
        return labels;
    }

    void draw_keys(ui::Canvas& canvas, gfx::Rect area) const {
        const int size = canvas.px(11);
        const int gap = canvas.px(4);
        gfx::Rect row{area.x + gap, area.y, area.width - canvas.px(16), canvas.px(24)};
        const auto line = [&](const std::string& meaning, const std::vector<std::string>& keys) {
            ui::draw_line(canvas, meaning, row, {canvas.px(13), canvas.theme().text});
            int width = -gap;
            for (const std::string& key : keys) {
                width += ui::key_cap_width(canvas, key, size) + gap;
            }
            if (width + canvas.text_width(meaning, canvas.px(13)) + gap > row.width) {
                row.y += row.height;
            }
            int x = std::max(row.right() - width, row.x);
            for (const std::string& key : keys) {
                const int room =
                    std::max(row.width / static_cast<int>(keys.size()) - size - gap, size);
                const std::string cap =
                    width > row.width ? ui::shorten(canvas, key, size, room) : key;
                ui::draw_key_cap(canvas, cap, {x, row.centre().y}, size);
                x += ui::key_cap_width(canvas, cap, size) + gap;
            }
            row.y += row.height;
        };
        line(text["help.steer"],
             settings.access.two_button_steering
                 ? caps({Action::left, Action::right})
                 : caps({Action::up, Action::left, Action::down, Action::right}));
        if (const std::vector keys = second_steering_caps(); !keys.empty()) {
            line(text["help.or"], keys);
        }
        for (auto index = static_cast<std::size_t>(Action::pause); index < settings.keys.size();
             ++index) {
            const auto action = static_cast<Action>(index);
            std::vector keys = caps({action});
            if (const ui::Key spare = ui::spare_key_for(settings.keys, action);
                spare != ui::Key::none) {
                keys.push_back(context.key_label(spare));
            }
            line(context.action_name(action), keys);
        }
        line(text["menu.title"], {"Esc"});
        row.y += 2 * gap;
        row.height = area.bottom() - row.y;
        ui::draw_paragraph(canvas,
                           text.format("help.pad", context.button_label(ui::PadAction::pause),
                                       context.button_label(ui::PadAction::boost),
                                       context.button_label(ui::PadAction::rewind),
                                       context.start_over_button_label()),
                           row, {canvas.px(11), canvas.theme().muted_text});
    }

    std::vector<Entry> rules() const {
        return {{"apple", text["help.eat"]},
                {"impact", text["help.crash"]},
                {"icons/wrap", text["help.edges"]},
                {"star", text["help.win"]},
                {"icons/assisted", text["help.assisted"]}};
    }

    std::vector<Entry> puzzles() const {
        const auto with_keys = [this](std::string_view key, PuzzleCommand command) {
            return text.format(key, puzzle_key_label(command, context),
                               puzzle_button_label(command, context));
        };
        return {{ui::emblems::puzzles.icon, text["puzzles_help.moves"]},
                {"icons/tool_undo", with_keys("puzzles_help.undo", PuzzleCommand::undo)},
                {"icons/tool_redo", with_keys("puzzles_help.redo", PuzzleCommand::redo)},
                {"icons/restart", with_keys("puzzles_help.restart", PuzzleCommand::restart)},
                {"icons/hint", with_keys("puzzles_help.hint", PuzzleCommand::hint)},
                {"icons/star", text["puzzles_help.par"]}};
    }

    std::vector<Entry> prizes() const {
        namespace emblems = ui::emblems;
        return {{.meaning = text["help.trial"], .emblem = emblems::trial},
                {.meaning = text["help.medals"], .emblem = emblems::medals},
                {.meaning = text["help.achievements"], .emblem = emblems::achievements},
                {.meaning = text["help.wardrobe"], .emblem = emblems::wardrobe},
                {"icons/step_on", text["help.goal"]},
                {"icons/assisted", text["help.assisted_prizes"]}};
    }

    std::vector<Entry> items() const {
        std::vector<Entry> entries;
        entries.reserve(formats::item_names.words.size() + 1);
        for (const std::string_view name : formats::item_names.words) {
            entries.push_back({name, text[fmt::format("item_hint.{}", name)]});
        }
        entries.push_back({"", text["help.things_where"], Mode::powerups});
        return entries;
    }

    static void draw_legend(ui::Canvas& canvas, gfx::Rect area, Sizes sizes,
                            const std::vector<Entry>& entries) {
        const int icon = canvas.px(sizes.picture);
        const int indent = icon + canvas.px(10);
        int y = area.y + canvas.px(5);
        for (const auto& [picture, meaning, mode, emblem] : entries) {
            const gfx::Rect place{area.x + canvas.px(2), y, icon, icon};
            if (mode) {
                ui::draw_mode_badge(canvas, *mode, place.grown(canvas.px(2)), canvas.theme().text);
            } else if (!emblem.empty()) {
                ui::draw_emblem(canvas, emblem, place.grown(canvas.px(2)), canvas.theme().text);
            } else if (picture.starts_with("icons/")) {
                ui::draw_well(canvas, place.grown(canvas.px(2)));
                canvas.icon(picture, place.centre(), 0.75F * sizes.picture,
                            canvas.theme().muted_text);
            } else {
                // On the board's own ground, which is what a skin's pictures are drawn for.
                canvas.box(place.grown(canvas.px(2)), canvas.theme().board,
                           canvas.theme().radius(canvas.px(6)));
                canvas.picture(picture, place);
            }
            const int top = y + (icon - ui::line_height(canvas.px(sizes.text))) / 2;
            const int height = ui::draw_paragraph(
                canvas, meaning, {area.x + indent, top, area.width - indent, area.bottom() - top},
                {canvas.px(sizes.text), canvas.theme().text});
            y += std::max(height, icon) + canvas.px(sizes.gap);
        }
    }

    Page page_ = Page::basics;
    ModeGallery gallery_{context};
};

}  // namespace

std::unique_ptr<Screen> help_page(Context& context) {
    return std::make_unique<HelpPage>(context);
}

}  // namespace snake::screens
