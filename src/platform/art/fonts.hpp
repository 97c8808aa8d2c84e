#pragma once

#include <map>
#include <memory>
#include <string>

#include "gfx/scene.hpp"
#include "ui/theme.hpp"

namespace snake::platform {

class FontCache;

/// Sets a line of text, left to right and with no shaping. Each character comes from the first font
/// that has it: Manrope, Noto Sans CJK, then the system's. Any other, and any broken byte, is a
/// box. Pixel letters come from Galmuri, and what it lacks is set in square dots from the others.
class Fonts final : public gfx::TextRenderer {
public:
    /// A line ends after this many characters.
    static constexpr std::size_t longest_line = 1000;

    Fonts();
    ~Fonts() override;

    /// A painter that has used the old letters must then clear its caches.
    void use(ui::Letters letters);

    int width(std::string_view text, int size) override;
    gfx::Image render(const gfx::Label& label, gfx::Size size) override;

    /// Whether the built-in fonts alone can show every character. Tests ask it of each catalogue.
    bool has_glyphs(std::string_view text);

private:
    void forget_widths();

    std::unique_ptr<FontCache> fonts_;
    ui::Letters letters_ = ui::Letters::smooth;
    std::map<int, std::map<std::string, int, std::less<>>> widths_by_size_;
    std::size_t remembered_bytes_ = 0;
};

}  // namespace snake::platform
