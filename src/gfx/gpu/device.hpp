#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>

#include "gfx/image.hpp"

// What the GPU painter needs of a graphics library. Any of it may throw `DeviceError`.

namespace snake::gfx {

class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Vertex {
    Vec place;                         ///< In pixels of the frame.
    std::array<std::uint8_t, 4> rgba;  ///< Multiplies the texture.
    Vec source;                        ///< In the texture, from 0 to 1.
};

/// Its colours are premultiplied, and it is sampled bilinearly.
class Texture {
public:
    virtual ~Texture() = default;

    virtual void upload(Point corner, const Image& image) = 0;

    /// Lays triangles, of three vertices each, over the frame.
    virtual void draw(std::span<const Vertex> triangles) = 0;
};

class Device {
public:
    virtual ~Device() = default;

    virtual int largest_texture_side() const = 0;
    virtual std::unique_ptr<Texture> make_texture(int side) = 0;
    virtual void begin_frame() = 0;
};

}  // namespace snake::gfx
