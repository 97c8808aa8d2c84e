#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

#include <SDL_ttf.h>

#include "platform/sdl.hpp"

namespace snake::platform {

/// In the order of preference. The numbers after these stand for the system's fonts.
enum class Face : std::uint8_t { manrope, noto_cjk };

/// The fonts that text can be set in. Each is opened when it is first needed.
class Faces {
public:
    Faces();
    Faces(const Faces&) = delete;
    Faces& operator=(const Faces&) = delete;
    ~Faces();

    bool has(Face face, char32_t character);

    /// The first face that has the character.
    std::optional<Face> find(char32_t character);

    /// Valid until the next call. Null if a font of the system's cannot be opened.
    TTF_Font* sized(Face face, int size, int outline);

private:
    using Font = Handle<TTF_Font, TTF_CloseFont>;

    std::map<Face, Font> for_look_up_;
    std::map<std::tuple<Face, int, int>, Font> sized_;
};

}  // namespace snake::platform
