#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "formats/translation.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::formats;
    const Strings english{
        {"name", "Snake"}, {"card.start", "Press {}"}, {"card.next_star", "{} and {}"}};
    Strings strings;
    try {
        strings = read_translation(std::string(data, data + size), "de.toml", english).strings;
    } catch (const InputError&) {
        return 0;
    }
    // A pattern that does not suit its values throws here, as it would in the game.
    const auto shows = [&strings](const std::string& key, const auto&... values) {
        const auto found = strings.find(key);
        const std::string text =
            found == strings.end() ? "<1><2>" : fmt::format(fmt::runtime(found->second), values...);
        return ((text.find(values) != std::string::npos) && ...);
    };
    if (!shows("name") || !shows("card.start", "<1>") || !shows("card.next_star", "<1>", "<2>")) {
        throw std::logic_error("an accepted string leaves a value out");
    }
    return 0;
}
