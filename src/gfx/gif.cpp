#include "gfx/gif.hpp"

#include <span>
#include <stdexcept>
#include <utility>

#include <cgif.h>

namespace snake::gfx {
namespace {

/// One more stands for what has not changed.
constexpr std::size_t gif_colors = 255;

/// A pixel that changes by less than this is left alone, since what stays costs next to nothing.
constexpr int unnoticed_distance = 9 * 7 * 7;

int append_gif_bytes(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(data, data + size);
    return 0;
}

void require_gif(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("the GIF cannot be encoded");
    }
}

}  // namespace

void GifWriter::Close::operator()(st_gif* gif) const {
    cgif_close(gif);
}

GifWriter::GifWriter(Size size, const ColorCensus& census) : palette_(census.palette(gif_colors)) {
    std::vector<std::uint8_t> table;
    for (const Pixel color : palette_) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            table.push_back(static_cast<std::uint8_t>(color >> shift));
        }
    }
    CGIF_Config config{.pGlobalPalette = table.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(size.width),
                       .height = static_cast<std::uint16_t>(size.height),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = append_gif_bytes,
                       .pContext = &bytes_};
    gif_.reset(cgif_newgif(&config));
    require_gif(gif_ != nullptr);
}

void GifWriter::add(const Image& frame, Delay shown_for) {
    const std::span<const Pixel> pixels = frame.pixels();
    const bool is_first = indices_.empty();
    indices_.resize(pixels.size());
    for (std::size_t place = 0; place < pixels.size(); ++place) {
        const Pixel pixel = pixels[place];
        if (!is_first && pixel == last_frame_.pixels()[place]) {
            continue;
        }
        // A flat colour is always put right, or a snake would leave a faint trail on the ground.
        const std::uint8_t nearest = matcher_.index_of(pixel);
        if (is_first || palette_[nearest] == pixel ||
            color_distance(pixel, palette_[indices_[place]]) > unnoticed_distance) {
            indices_[place] = nearest;
        }
    }
    last_frame_ = frame;
    CGIF_FrameConfig config{
        .pImageData = indices_.data(),
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = static_cast<std::uint16_t>(shown_for.count())};
    require_gif(cgif_addframe(gif_.get(), &config) == CGIF_OK);
}

std::string GifWriter::finish() {
    require_gif(cgif_close(gif_.release()) == CGIF_OK);
    return std::move(bytes_);
}

}  // namespace snake::gfx
