#include "career/unlocks.hpp"

namespace snake::career {

std::optional<Requirement> requirement_of(Garment /*garment*/) {
    return std::nullopt;
}

std::vector<Garment> earned_garments(const Career& /*career*/) {
    return {};
}

}  // namespace snake::career
