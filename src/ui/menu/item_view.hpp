#pragma once

#include "ui/menu/menu_layout.hpp"

namespace snake::ui {

/// The radius of an item's corners, in the units of `Canvas::px`.
inline constexpr float item_corner = 9;

/// Draws one item of a menu. The focus swaps light and dark, and every state has a shape, so
/// nothing rests on colour.
class ItemView {
public:
    /// It is `lit` while the highlight lies between its face and its content.
    ItemView(Canvas& canvas, const MenuItem& item, const MenuLayout::Place& place, bool lit);

    void draw_face() const;
    void draw_content(float picture_opacity);

private:
    TextStyle style(float size = 15) const { return {canvas_.px(size), ink_}; }
    TextStyle faint_style(float size) const { return {canvas_.px(size), faint_ink_}; }
    int radius(float units) const { return canvas_.theme().radius(canvas_.px(units)); }
    int middle() const { return inner_.centre().y; }

    /// Empty if it has nothing to show before its label.
    gfx::Size lead_size() const;
    void draw_lead(gfx::Rect area) const;
    void draw_label_up_to(int right) const;
    void draw_two_lines(const std::string& lower, gfx::Rect area) const;
    void draw_tick() const;

    void draw_button() const;
    void draw_chip() const;
    void draw_chip_box() const;
    void draw_key() const;
    void draw_link() const;
    void draw_toggle() const;
    void draw_arrows() const;
    void draw_slider() const;
    void draw_cells() const;
    void draw_tile() const;
    void draw_tile_marks(gfx::Rect frame) const;

    Canvas& canvas_;
    const MenuItem& item_;
    const MenuLayout::Place& place_;
    gfx::Rect top_;    ///< Without the lip that it stands on.
    gfx::Rect inner_;  ///< And without its padding.
    bool lit_;
    gfx::Color ink_;
    gfx::Color faint_ink_;
    float picture_opacity_ = 1;
};

}  // namespace snake::ui
