#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input_error.hpp"

// Writer and reader have the same calls, so that one function describes a message for both. A
// number is sent as a varint (LEB128) of its distance from the least allowed.

namespace snake::net {

class WireWriter {
public:
    template <typename Value>
    void number(Value value, std::int64_t least, std::int64_t /*most*/) {
        auto rest = static_cast<std::uint64_t>(static_cast<std::int64_t>(value) - least);
        for (; rest >= 0x80U; rest >>= 7U) {
            byte(static_cast<std::uint8_t>(rest | 0x80U));
        }
        byte(static_cast<std::uint8_t>(rest));
    }

    void byte(std::uint8_t value) { bytes_ += static_cast<char>(value); }
    void flag(bool value) { number(value, 0, 1); }

    void text(std::string_view value, std::size_t /*longest*/) {
        number(value.size(), 0, 0);
        bytes_ += value;
    }

    template <typename Value>
    void count(const std::vector<Value>& values, std::size_t /*most*/) {
        number(values.size(), 0, 0);
    }

    template <typename Value>
    bool present(const std::optional<Value>& value) {
        flag(value.has_value());
        return value.has_value();
    }

    static void require(bool /*condition*/) {}

    const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Throws `InputError` at the first thing that is out of bounds.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <typename Value>
    void number(Value& value, std::int64_t least, std::int64_t most) {
        std::uint64_t distance = 0;
        std::uint8_t part = 0x80U;
        for (unsigned shift = 0; part >= 0x80U; shift += 7) {
            require(shift < 56);
            byte(part);
            distance |= std::uint64_t{part & 0x7FU} << shift;
        }
        require(distance <= static_cast<std::uint64_t>(most - least));
        value = static_cast<Value>(least + static_cast<std::int64_t>(distance));
    }

    void byte(std::uint8_t& value) { value = static_cast<std::uint8_t>(take(1).front()); }
    void flag(bool& value) { number(value, 0, 1); }
    void text(std::string& value, std::size_t longest) { value = take(size(longest)); }

    template <typename Value>
    void count(std::vector<Value>& values, std::size_t most) {
        values.resize(size(most));
    }

    template <typename Value>
    bool present(std::optional<Value>& value) {
        value = size(1) == 1 ? std::optional(Value{}) : std::nullopt;
        return value.has_value();
    }

    static void require(bool condition) {
        if (!condition) {
            throw formats::InputError("the message is malformed");
        }
    }

    bool at_end() const { return rest_.empty(); }

private:
    std::size_t size(std::size_t most) {
        std::size_t value = 0;
        number(value, 0, static_cast<std::int64_t>(most));
        return value;
    }

    std::string_view take(std::size_t length) {
        require(length <= rest_.size());
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace snake::net
