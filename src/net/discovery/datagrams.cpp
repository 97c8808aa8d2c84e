#include "net/discovery/datagrams.hpp"

#include "formats/decode.hpp"
#include "formats/text.hpp"
#include "net/protocol/lobby.hpp"

namespace snake::net::lan {
namespace {

constexpr std::string_view question_mark = "SNAKE?1\n";
constexpr std::string_view answer_mark = "SNAKE!1\n";

constexpr std::size_t token_size = 4;
constexpr std::size_t port_size = 2;
constexpr std::size_t answer_head_size = answer_mark.size() + 2 * token_size + port_size + 3;
static_assert(answer_head_size + max_name_bytes <= question_size);

void append(std::string& datagram, std::uint32_t number, std::size_t size) {
    while (size-- > 0) {
        datagram += static_cast<char>(number >> (8 * size));
    }
}

std::uint32_t take(std::string_view& rest, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : rest.substr(0, size)) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    rest.remove_prefix(size);
    return number;
}

std::string fit_for_a_list(std::string_view name) {
    return formats::first_characters(formats::one_line(formats::replace_stray_bytes(name)),
                                     max_name);
}

}  // namespace

std::string write_question(Token search) {
    std::string datagram(question_mark);
    append(datagram, static_cast<std::uint32_t>(search), token_size);
    datagram.resize(question_size);
    return datagram;
}

std::optional<Token> read_question(std::string_view datagram) {
    if (datagram.size() != question_size || !datagram.starts_with(question_mark)) {
        return std::nullopt;
    }
    datagram.remove_prefix(question_mark.size());
    return Token{take(datagram, token_size)};
}

std::string write_answer(const Answer& answer) {
    const Advert& advert = answer.advert;
    std::string datagram(answer_mark);
    append(datagram, static_cast<std::uint32_t>(answer.search), token_size);
    append(datagram, static_cast<std::uint32_t>(answer.game), token_size);
    append(datagram, advert.port, port_size);
    append(datagram, advert.players, 1);
    append(datagram, advert.most_players, 1);
    append(datagram, advert.has_password ? 1 : 0, 1);
    return datagram + fit_for_a_list(advert.name);
}

std::optional<Answer> read_answer(std::string_view datagram) {
    if (datagram.size() < answer_head_size || datagram.size() > question_size ||
        !datagram.starts_with(answer_mark)) {
        return std::nullopt;
    }
    datagram.remove_prefix(answer_mark.size());
    Answer answer;
    Advert& advert = answer.advert;
    answer.search = Token{take(datagram, token_size)};
    answer.game = Token{take(datagram, token_size)};
    advert.port = static_cast<std::uint16_t>(take(datagram, port_size));
    advert.players = static_cast<int>(take(datagram, 1));
    advert.most_players = static_cast<int>(take(datagram, 1));
    const std::uint32_t has_password = take(datagram, 1);
    advert.has_password = has_password == 1;
    advert.name = datagram;

    const bool sound = advert.port != 0 && advert.players <= advert.most_players &&
                       advert.most_players >= 1 && advert.most_players <= max_seats &&
                       has_password <= 1 && advert.name == fit_for_a_list(advert.name);
    return sound ? std::optional(answer) : std::nullopt;
}

}  // namespace snake::net::lan
