#include "gfx/runs.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

// Compilers vectorise `over` in lanes of 32 bits, which x86-64 cannot be relied on to multiply.
#if defined(__SSE2__) || defined(_M_X64)
#define SNAKE_HAS_SSE2
#include <emmintrin.h>
#endif

namespace snake::gfx {
namespace {

#ifdef SNAKE_HAS_SSE2

using FourPixels = __m128i;

FourPixels load(const Pixel* pixels) {
    return _mm_loadu_si128(reinterpret_cast<const FourPixels*>(pixels));
}

void store(Pixel* pixels, FourPixels four) {
    _mm_storeu_si128(reinterpret_cast<FourPixels*>(pixels), four);
}

/// `factors` has each pixel's factor in both of its halves.
FourPixels four_scaled(FourPixels pixels, FourPixels factors) {
    const auto scale_pairs = [factors](FourPixels pairs) {
        const FourPixels rounded =
            _mm_add_epi16(_mm_mullo_epi16(pairs, factors), _mm_set1_epi16(0x80));
        return _mm_mulhi_epu16(rounded, _mm_set1_epi16(0x101));
    };
    return _mm_or_si128(scale_pairs(_mm_and_si128(pixels, _mm_set1_epi16(0xff))),
                        _mm_slli_epi16(scale_pairs(_mm_srli_epi16(pixels, 8)), 8));
}

FourPixels in_both_halves(FourPixels factors) {
    return _mm_or_si128(factors, _mm_slli_epi32(factors, 16));
}

FourPixels four_over(FourPixels top, FourPixels bottom) {
    const FourPixels clear = _mm_xor_si128(_mm_srli_epi32(top, 24), _mm_set1_epi32(opaque));
    return _mm_add_epi32(top, four_scaled(bottom, in_both_halves(clear)));
}

std::size_t in_fours(std::span<const Pixel> run) {
    return run.size() / 4 * 4;
}

// Each does as much of the run as comes in fours, and returns how much that was.

std::size_t fill_fours(std::span<Pixel> run, Pixel color) {
    const FourPixels top = _mm_set1_epi32(static_cast<int>(color));
    const bool covers = alpha_of(color) == opaque;
    for (std::size_t done = 0; done < in_fours(run); done += 4) {
        store(&run[done], covers ? top : four_over(top, load(&run[done])));
    }
    return in_fours(run);
}

std::size_t blend_fours(std::span<Pixel> run, std::span<const Pixel> top, unsigned opacity) {
    const FourPixels factors = _mm_set1_epi16(static_cast<short>(opacity));
    for (std::size_t done = 0; done < in_fours(run); done += 4) {
        const FourPixels four = load(&top[done]);
        store(&run[done],
              four_over(opacity == opaque ? four : four_scaled(four, factors), load(&run[done])));
    }
    return in_fours(run);
}

std::size_t scale_fours(std::span<Pixel> run, std::span<const unsigned> factors) {
    for (std::size_t done = 0; done < in_fours(run); done += 4) {
        store(&run[done], four_scaled(load(&run[done]), in_both_halves(load(&factors[done]))));
    }
    return in_fours(run);
}

/// Each channel has 16 bits, and `share` is in subpixels.
__m128i mix(__m128i from, __m128i to, int share) {
    const __m128i change =
        _mm_mullo_epi16(_mm_sub_epi16(to, from), _mm_set1_epi16(static_cast<short>(share)));
    const __m128i sum = _mm_add_epi16(_mm_slli_epi16(from, subpixel_bits), change);
    return _mm_srli_epi16(_mm_add_epi16(sum, _mm_set1_epi16(subpixels / 2)), subpixel_bits);
}

Pixel mix_square(const Pixel* upper, const Pixel* lower, int across, int down) {
    const auto pair = [](const Pixel* pixels) {
        return _mm_loadl_epi64(reinterpret_cast<const __m128i*>(pixels));
    };
    const __m128i zero = _mm_setzero_si128();
    const FourPixels columns = _mm_unpacklo_epi32(pair(upper), pair(lower));
    const __m128i rows =
        mix(_mm_unpacklo_epi8(columns, zero), _mm_unpackhi_epi8(columns, zero), across);
    const __m128i mixed = mix(rows, _mm_unpackhi_epi64(rows, rows), down);
    return static_cast<Pixel>(_mm_cvtsi128_si32(_mm_packus_epi16(mixed, mixed)));
}

#else

/// A pixel with each channel in 16 bits of its own, so that one multiplication scales all four.
using WidePixel = std::uint64_t;

constexpr WidePixel channel_mask = 0x00ff00ff00ff00ffU;

WidePixel widened(Pixel pixel) {
    return (WidePixel{pixel} << 24U | pixel) & channel_mask;
}

/// `share` is in subpixels.
WidePixel mix(WidePixel from, WidePixel to, int share) {
    constexpr WidePixel halves = 0x0080008000800080U;
    return (from * (subpixels - share) + to * share + halves) >> subpixel_bits & channel_mask;
}

Pixel mix_square(const Pixel* upper, const Pixel* lower, int across, int down) {
    const auto row = [across](const Pixel* pair) {
        return mix(widened(pair[0]), widened(pair[1]), across);
    };
    const WidePixel mixed = mix(row(upper), row(lower), down);
    return static_cast<Pixel>(mixed >> 24U | mixed);
}

std::size_t fill_fours(std::span<Pixel> /*run*/, Pixel /*color*/) {
    return 0;
}

std::size_t blend_fours(std::span<Pixel> /*run*/, std::span<const Pixel> /*top*/,
                        unsigned /*opacity*/) {
    return 0;
}

std::size_t scale_fours(std::span<Pixel> /*run*/, std::span<const unsigned> /*factors*/) {
    return 0;
}

#endif

}  // namespace

void fill_run(std::span<Pixel> run, Pixel color) {
    if (color == 0) {
        return;
    }
    for (Pixel& pixel : run.subspan(fill_fours(run, color))) {
        pixel = over(color, pixel);
    }
}

void blend_run(std::span<Pixel> run, std::span<const Pixel> top, unsigned opacity) {
    for (std::size_t index = blend_fours(run, top, opacity); index < run.size(); ++index) {
        run[index] = over(scaled(top[index], opacity), run[index]);
    }
}

void scale_run(std::span<Pixel> run, std::span<const unsigned> factors) {
    for (std::size_t index = scale_fours(run, factors); index < run.size(); ++index) {
        run[index] = scaled(run[index], factors[index]);
    }
}

void mix_run(std::span<Pixel> run, std::span<const Pixel> from, std::span<const Pixel> to,
             int share) {
    // Byte by byte in 16 bits, which compilers vectorise well.
    const auto weight = static_cast<std::uint16_t>(share);
    const auto rest = static_cast<std::uint16_t>(subpixels - share);
    const auto first = std::as_bytes(from.first(run.size()));
    std::transform(
        first.begin(), first.end(), std::as_bytes(to).begin(), std::as_writable_bytes(run).begin(),
        [weight, rest](std::byte one, std::byte other) {
            const auto sum =
                static_cast<std::uint16_t>(std::to_integer<int>(one) * rest +
                                           std::to_integer<int>(other) * weight + subpixels / 2);
            return static_cast<std::byte>(sum >> subpixel_bits);
        });
}

Pixel bilinear(const Pixel* upper, const Pixel* lower, int across, int down) {
    return mix_square(upper, lower, across, down);
}

}  // namespace snake::gfx
