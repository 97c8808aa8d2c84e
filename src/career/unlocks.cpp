#include "career/unlocks.hpp"

#include <algorithm>
#include <iterator>

namespace snake::career {
namespace {

using formats::Colour;
using formats::Dish;
using formats::Hat;
using formats::Pattern;

struct Unlock {
    Garment garment;
    Requirement requirement;
};

/// What is not here is free.
constexpr auto unlocks = std::to_array<Unlock>({
    {Colour::lime, SomeStars{2}},
    {Hat::straw, SomeStars{6}},
    {Colour::teal, SomeStars{12}},
    {Dish::watermelon, SomeStars{20}},
    {Pattern::stars, SomeStars{30}},
    {Hat::top_hat, SomeStars{45}},
    {Hat::wizard, SomeStars{60}},

    {Dish::peach, SomeMedals{Medal::bronze, 1}},
    {Colour::amber, SomeMedals{Medal::bronze, 3}},
    {Pattern::scales, SomeMedals{Medal::bronze, 6}},
    {Dish::cupcake, SomeMedals{Medal::bronze, 12}},
    {Colour::copper, SomeMedals{Medal::bronze, 30}},
    {Dish::pumpkin, SomeMedals{Medal::silver, 2}},
    {Hat::headphones, SomeMedals{Medal::silver, 6}},
    {Colour::snow, SomeMedals{Medal::silver, 15}},
    {Dish::dumpling, SomeMedals{Medal::gold, 1}},
    {Colour::gold, SomeMedals{Medal::gold, 15}},

    {Dish::pear, Achievement::appetite},
    {Hat::pirate, Achievement::over_the_edge},
    {Dish::pizza, Achievement::four_corners},
    {Dish::doughnut, Achievement::tail_chaser},
    {Dish::cheese, Achievement::knots},
    {Pattern::racing, Achievement::finisher},
    {Hat::party, Achievement::first_win},
    {Colour::violet, Achievement::cocktail},
    {Colour::charcoal, Achievement::demolition},
    {Pattern::tiger, Achievement::mongoose},
    {Pattern::lightning, Achievement::quick_25},
    {Pattern::flames, Achievement::week_streak},
    {Hat::chef, Achievement::centurion},
    {Hat::viking, Achievement::three_hard},
    {Hat::halo, Achievement::daily_gold},
    {Hat::crown, Achievement::full_house},
});

struct PutOn {
    formats::Look& look;

    void operator()(Colour colour) const { look.colour = colour; }
    void operator()(Pattern pattern) const { look.pattern = pattern; }
    void operator()(Hat hat) const { look.hat = hat; }
    void operator()(Dish dish) const { look.food = dish; }
};

}  // namespace

std::optional<Requirement> requirement_of(Garment garment) {
    const auto found = std::ranges::find(unlocks, garment, &Unlock::garment);
    return found != unlocks.end() ? std::optional(found->requirement) : std::nullopt;
}

Headway headway_towards(const Career& career, const Requirement& requirement) {
    const auto counted = [](int count, int goal) { return Headway{{count, count}, goal}; };
    if (const auto* stars = std::get_if<SomeStars>(&requirement)) {
        return counted(career.stars(), stars->count);
    }
    if (const auto* medals = std::get_if<SomeMedals>(&requirement)) {
        return counted(career.squares_with(medals->least), medals->count);
    }
    return headway(career, std::get<Achievement>(requirement));
}

bool is_open(const Career& career, Garment garment) {
    const auto requirement = requirement_of(garment);
    return !requirement || headway_towards(career, *requirement).is_earned();
}

std::vector<Garment> earned_garments(const Career& career) {
    std::vector<Garment> earned;
    std::ranges::copy_if(all_garments, std::back_inserter(earned), [&](Garment garment) {
        return requirement_of(garment) && is_open(career, garment);
    });
    return earned;
}

formats::Look wearing(formats::Look look, Garment garment) {
    std::visit(PutOn{look}, garment);
    return look;
}

formats::Look without_locked(formats::Look look, const Career& career) {
    formats::Look kept;
    for (const Garment garment :
         std::array<Garment, 4>{look.colour, look.pattern, look.hat, look.food}) {
        kept = is_open(career, garment) ? wearing(kept, garment) : kept;
    }
    return kept;
}

}  // namespace snake::career
