#include "formats/level/order.hpp"

#include "formats/input_error.hpp"
#include "formats/level/reading.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view order_signature = "snakeorder";
constexpr int order_format = 1;

}  // namespace

std::string order_key(std::string_view file_name) {
    return std::string(trimmed(with_plain_spaces(valid_line(file_name))));
}

std::vector<std::string> read_level_order(std::string_view bytes, std::string_view file_name) {
    if (bytes.size() > max_order_bytes) {
        throw InputError("{}: it is over {} MB", file_name, max_order_bytes >> 20U);
    }
    const std::string text = decode_text(bytes, file_name);
    std::vector<std::string> keys;
    for (std::string_view rest = text; !rest.empty();) {
        if (std::string key = order_key(take_line(rest)); !key.empty()) {
            keys.push_back(std::move(key));
        }
    }
    const int version =
        version_after(order_signature, keys.empty() ? "" : keys.front()).value_or(0);
    if (version > order_format) {
        throw InputError("{}: it is in format {}, which needs a newer version of the game",
                         file_name, version);
    }
    if (version < 1) {
        throw InputError("{}: its first line must be '{} {}'", file_name, order_signature,
                         order_format);
    }
    keys.erase(keys.begin());
    return keys;
}

std::string write_level_order(const std::vector<std::string>& file_names) {
    std::string text = fmt::format("{} {}\n", order_signature, order_format);
    for (const std::string& name : file_names) {
        text.append(valid_line(name)) += '\n';
    }
    return text;
}

}  // namespace snake::formats
