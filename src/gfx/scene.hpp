#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gfx/image.hpp"

// A frame as a list of values. All are in whole pixels and degrees, so that an item that has not
// visibly changed hashes the same and is neither rasterised nor painted again.

namespace snake::gfx {

/// A rectangle with rounded corners.
struct Box {
    Color color;
    int radius = 0;
};

struct Chequer {
    Color even;
    Color odd;
    int square = 1;
};

/// A picture repeated over its item, from the top left. Unlike a sprite it is never copied, so it
/// suits a picture as large as the board.
struct Tiling {
    std::string_view picture;
    Size size;
    int quarter_turns = 0;  ///< Clockwise; `size` is that of the picture before it is turned.
};

/// Pictures strewn by a fixed seed over an opaque colour. They make one square, which is repeated
/// over the item without a seam.
struct Scatter {
    struct Layer {
        std::vector<std::string_view> pictures;
        int side = 1;  ///< Of each picture, in grains.
        int rows = 1;  ///< The square has this many places each way.
        int percent_taken = 100;
        int percent_astray = 75;  ///< How far across its place a picture may lie.
        bool upright = false;     ///< The lower stand in front of the higher.
    };

    static constexpr int grains = 256;  ///< Along a side of the square.

    Color color;
    int grain = 1;              ///< In pixels. Pictures lie on whole grains, as pixel art needs.
    std::vector<Layer> layers;  ///< From the back.
};

/// Makes a variant of a picture, as for a rival snake. The default changes nothing.
struct Recolor {
    std::string_view pattern;     ///< A picture whose outline is printed on it, or empty.
    Color color = transparent;    ///< Takes the place of every hue; black, grey and white stay.
    std::uint32_t light_ink = 0;  ///< For the pattern on a dark picture.
    std::uint8_t blend = 0;       ///< How far, up to 255, all is then blended towards `color`.
    bool bent = false;            ///< The pattern comes in from the left and leaves by the bottom.
    std::uint8_t pallor = 0;      ///< How far, up to 255, hues turn to silver. Dark stays dark.
    bool vivid = false;           ///< Strong hues become `color` itself, even if they were pale.
    bool sheen = false;           ///< A streak of light runs along the middle, as on metal.
    bool in_colour = false;       ///< The pattern keeps its own colours.

    bool changes_anything() const { return color.alpha > 0 || !pattern.empty() || pallor > 0; }
};

/// A picture in the centre of its item.
struct Sprite {
    std::string_view picture;
    Size size;
    int degrees = 0;
    int percent = 100;
    std::optional<Color> tint;
    Recolor recolor;
    Size stretch{100, 100};  ///< Per cent, along the picture's own axes.
    int blur = 0;
};

struct Label {
    std::string text;
    int size = 0;
    Color color;
    int outline = 0;
    Color outline_color;
};

/// A stretch of a textured tube: straight, or bent through a right angle over one `period`.
/// Distances run along its centre line, from its start towards the tube's tip.
struct Tube {
    static constexpr int subpixels = 16;

    std::string_view texture;
    Point start;      ///< In subpixels from the item's top left.
    int degrees = 0;  ///< The way the centre line leaves the start.
    int bend = 0;     ///< 1 clockwise, -1 anticlockwise.
    int period = 0;   ///< The length of one repeat of the texture.
    int width = 0;
    int from = 0;  ///< Only the part from here to `to` is drawn; below 0 is a round cap.
    int to = 0;
    int phase = 0;  ///< How far into a repeat the start lies.
    int tip = 0;    ///< Where the tube ends; it narrows over the last `taper` pixels.
    int taper = 0;
    std::optional<Color> tint;
    Recolor recolor;
    int lump = 0;          ///< Where the middle of a swelling lies. It is two periods long.
    int lump_percent = 0;  ///< How much wider the tube is there.
    int gloss = 0;         ///< How strongly, in per cent, it is lit from the top left.
    int blur = 0;
    bool blunt_start = false;  ///< It is rounded off within its first pixels, like a bead.
    bool blunt_end = false;    ///< Likewise, in those before `to`.
};

struct BlockStyle {
    int side = 1;
    Color color;  ///< Under the face, and all that there is of the rim.
    int rim = 0;
    int radius = 0;
    std::string_view face;  ///< A picture, or empty for none.
    std::optional<Color> face_tint;
    int height = 0;  ///< Of the shaded front, under half a side. It shows where nothing is below.
    int blur = 0;
    /// A picture that runs round the top, over the face: its upper edge along the outline, and its
    /// lower edge half a side within. Empty for none, and then the rest here do nothing.
    std::string_view brim;
    std::string_view front;  ///< A picture for the front, in place of the shaded face.
    int slope = 0;           ///< How strongly, up to 255, the brim is lit from the top left.
    bool sunken = false;     ///< It is a hollow, whose far side shows in place of a front.
};

/// A grid whose filled squares join into shapes. However many they are, it is one item.
struct Blocks {
    static constexpr char empty = ' ';
    static constexpr char filled = '#';

    BlockStyle style;
    Size count;
    std::string squares;  ///< In reading order.
    bool framed = false;  ///< Whether all that is outside the grid counts as filled.
};

/// One colour, with an alpha for each pixel of its item in reading order.
struct Stencil {
    Color color;
    std::string alphas;
};

struct Light {
    Point centre;  ///< In the frame.
    int radius = 0;
};

/// Fog of one colour, which thins to nothing over the outer `softness` pixels of each light.
struct FogMask {
    Color color;
    int softness = 1;
    int grain = 1;  ///< Squares of this side are shaded as one.
    std::vector<Light> lights;
};

using Shape =
    std::variant<Box, Chequer, Sprite, Label, Tube, Tiling, Scatter, Blocks, Stencil, FogMask>;

struct SceneItem {
    Rect bounds;
    Rect visible;  ///< The part of `bounds` that is not clipped.
    Shape shape;
    unsigned opacity = opaque;
};

/// Items are painted in order, the first at the back.
struct Scene {
    Size size;
    std::vector<SceneItem> items;
};

/// Where the pictures that a scene names come from.
class PictureSource {
public:
    virtual ~PictureSource() = default;

    /// The named picture, rasterised at exactly this size. Several threads may ask at once.
    virtual Image render(std::string_view name, Size size) = 0;
};

class TextRenderer {
public:
    virtual ~TextRenderer() = default;

    virtual int width(std::string_view text, int size) = 0;

    /// The label with its outline, its capitals centred in an image of exactly this size.
    virtual Image render(const Label& label, Size size) = 0;
};

}  // namespace snake::gfx
