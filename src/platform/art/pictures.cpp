#include "platform/art/pictures.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <utility>

#include <SDL_image.h>
#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "platform/art/dots.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

using gfx::Image;
using gfx::Size;

constexpr Size sample_size{64, 64};
constexpr int largest_pixel_art = 64;

/// A frame waits while an SVG is drawn at a new size, so a slower one is drawn once, beforehand.
constexpr std::chrono::microseconds most_frame_work_a_row{150};

/// SDL_image starts a codec at its first use, without a lock of its own.
std::mutex& codec_mutex() {
    static std::mutex mutex;
    return mutex;
}

/// A PNG or JPEG. Empty if it cannot be decoded.
Image decode(std::string_view bytes) {
    const std::scoped_lock lock(codec_mutex());
    const Surface surface(IMG_Load_RW(open_bytes(bytes).get(), 0));
    return surface && surface->w > 0 && surface->h > 0 ? to_image(*surface) : Image{};
}

/// As large as fits in `room`. Empty if it cannot be decoded.
Image rasterise_svg(std::string_view svg, Size room) {
    const Surface surface(IMG_LoadSizedSVG_RW(open_bytes(svg).get(), room.width, room.height));
    if (!surface || surface->w <= 0 || surface->h <= 0) {
        return {};
    }
    // At some sizes SDL rounds up to a blank column or row, a seam wherever the picture repeats.
    const gfx::Rect wanted = gfx::Rect::of(room).intersection({0, 0, surface->w, surface->h});
    Image image(wanted.size());
    image.blend(to_image(*surface), {}, wanted);
    return image;
}

/// A solid SVG whose height is no whole number of pixels ends in a faint row.
Image with_solid_last_row(Image image) {
    const auto [width, height] = image.size();
    const auto is_solid = [](gfx::Pixel pixel) { return gfx::alpha_of(pixel) == gfx::opaque; };
    if (height > 2 && std::ranges::all_of(image.run(0, 0, width * (height - 1)), is_solid)) {
        for (int x = 0; x < width; ++x) {
            image.at(x, height - 1) = gfx::over(image.at(x, height - 1), image.at(x, height - 2));
        }
    }
    return image;
}

/// `shape` scaled until it just fits inside `place`, or else just covers it.
Size fitted(Size shape, Size place, Fit fit) {
    const gfx::Vec from = gfx::Vec::of(shape.width, shape.height);
    const float across = static_cast<float>(place.width) / from.x;
    const float down = static_cast<float>(place.height) / from.y;
    const gfx::Point size =
        (from * (fit == Fit::inside ? std::min(across, down) : std::max(across, down))).rounded();
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

Image centred(Image image, Size size) {
    if (image.size() == size) {
        return image;
    }
    Image result(size);
    const gfx::Rect place = gfx::Rect::around(gfx::Rect::of(size).centre(), image.size());
    result.blend(image, {place.x, place.y}, place);
    return result;
}

/// Small pictures are taken for pixel art, whose squares must not blur as they grow.
Image scaled(Image image, Size size) {
    const Size from = image.size();
    if (std::max(from.width, from.height) <= largest_pixel_art) {
        const int factor = std::min(size.width / from.width, size.height / from.height);
        image = gfx::magnified(image, std::max(factor, 1));
    }
    return gfx::resized(std::move(image), size);
}

Image asset(const std::string& path, Size size) {
    Image image = rasterise_svg(assets::get(path), {size.width, std::max(size.width, size.height)});
    if (image.pixels().empty()) {
        fail(path);
    }
    return gfx::resized(std::move(image), size);
}

Image asset_in_dots(const std::string& path, Size size) {
    constexpr int least_dots = 13;
    constexpr int samples = 4;
    const int dot = std::max(std::min(size.width, size.height) / least_dots, 1);
    const Image fine = asset(path, {size.width / dot * samples, size.height / dot * samples});
    return centred(gfx::magnified(reduced_to_dots(fine, samples), dot), size);
}

}  // namespace

std::string encode_png(Image image) {
    const auto [width, height] = image.size();
    const int pitch = width * static_cast<int>(sizeof(gfx::Pixel));
    const Surface surface(
        require(SDL_CreateRGBSurfaceWithFormatFrom(image.pixels().data(), width, height, 32, pitch,
                                                   SDL_PIXELFORMAT_ARGB8888),
                "cannot hold a picture"));
    constexpr std::size_t room_for_headers = 4096;
    std::string bytes(2 * image.pixels().size_bytes() + room_for_headers, '\0');
    const SdlStream stream(require(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())),
                                   "cannot write to memory"));
    const std::scoped_lock lock(codec_mutex());
    if (IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        fail("cannot encode a PNG");
    }
    return bytes.substr(0, static_cast<std::size_t>(SDL_RWtell(stream.get())));
}

ScalablePicture::ScalablePicture(std::string_view file_name, std::string bytes,
                                 formats::PictureCheck check, Fit fit, int detail)
    : fit_(fit) {
    if (check.kind == formats::PictureKind::raster) {
        pixels_ = decode(bytes);
    } else if (check.work > most_frame_work_a_row * detail) {
        pixels_ = rasterise_svg(bytes, {detail, detail});
    } else {
        svg_ = std::move(bytes);
        pixels_ = rasterise_svg(svg_, sample_size);
    }
    const Size size = pixels_.size();
    if (size == Size{}) {
        throw formats::InputError(
            formats::one_line(fmt::format("{}: the picture is damaged or has no size", file_name)));
    }
    if (std::max(size.width, size.height) > detail) {
        pixels_ = gfx::resized(std::move(pixels_), fitted(size, {detail, detail}, Fit::inside));
    }
}

ScalablePicture ScalablePicture::turned(int degrees) const {
    ScalablePicture copy = *this;
    copy.degrees_ += degrees;
    return copy;
}

Image ScalablePicture::render(Size size) const {
    Image image = render_upright(size);
    return degrees_ == 0 ? image : gfx::transformed(image, size, static_cast<float>(degrees_));
}

Image ScalablePicture::render_upright(Size size) const {
    const Size shape = pixels_.size();
    if (svg_.empty()) {
        if (fit_ == Fit::cover) {
            return scaled(centred(pixels_, fitted(size, shape, Fit::inside)), size);
        }
        return centred(scaled(pixels_, fit_ == Fit::stretch ? size : fitted(shape, size, fit_)),
                       size);
    }
    if (fit_ == Fit::inside) {
        return centred(rasterise_svg(svg_, size), size);
    }
    // The sample's sides were rounded up, so a cover leaves room for each to be a pixel less.
    const int rounding = fit_ == Fit::cover ? 1 : 0;
    const float scale = std::max(
        static_cast<float>(size.width) / static_cast<float>(std::max(shape.width - rounding, 1)),
        static_cast<float>(size.height) / static_cast<float>(std::max(shape.height - rounding, 1)));
    const int side =
        std::clamp(gfx::to_pixel(scale * sample_size.width), 1, formats::largest_picture_side);
    Image image = rasterise_svg(svg_, {side, side});
    const bool stretches = fit_ == Fit::stretch && image.size() != Size{};
    return stretches ? gfx::resized(with_solid_last_row(std::move(image)), size)
                     : centred(std::move(image), size);
}

Image SkinPictures::render(std::string_view name, Size size) {
    const bool is_fixed =
        name.starts_with("icon") || name.starts_with("patterns/") || name.starts_with("sceneries/");
    if (const auto own = skin_.find(name); own != skin_.end() && !is_fixed) {
        return own->second.render(size);
    }
    const std::string path = std::string(is_fixed ? "" : "skins/meadow/").append(name) + ".svg";
    if (name == "title") {  // Its place may be of any shape.
        return centred(rasterise_svg(assets::get(path), size), size);
    }
    const bool is_dotted = letters_ == ui::Letters::pixel && name.starts_with("icons/") &&
                           !name.starts_with("icons/skins/");
    return is_dotted ? asset_in_dots(path, size) : asset(path, size);
}

}  // namespace snake::platform
