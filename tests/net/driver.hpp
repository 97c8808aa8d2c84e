#pragma once

#include "net/party.hpp"

namespace snake::net {

/// Steers each of a guest's snakes by what it is shown, at a random moment of the step: away from a
/// crash, and in one step of four for no reason.
class Driver {
public:
    struct Press {
        int seat = 0;
        std::int64_t step = 0;
        Cell head;
        Direction direction = Direction::up;
    };

    Driver(Guest& guest, unsigned seed) : guest_(guest), random_(seed) {
        guest.on_frame = [this](const ClientEvents&) { look(); };
    }

    std::vector<Press> presses;
    int frames = 0;
    int frames_held = 0;

private:
    void look() {
        const auto view = guest_.client.view();
        if (!view || view->seats.empty() || view->state.phase != Phase::playing) {
            return;
        }
        ++frames;
        frames_held += view->progress == 1 && view->state.steps > 0 ? 1 : 0;
        const float last_frame = 1 - share_of(18ms, step_duration(view->state, false));
        if (view->state.steps > decided_ && view->progress >= std::min(moment_, last_frame)) {
            decided_ = view->state.steps;
            moment_ = static_cast<float>(random_() % 100) / 100;
            for (const OwnSeat& own : view->seats) {
                steer(view->state, own.seat);
            }
        }
    }

    void steer(const State& state, int seat) {
        const Snake& snake = state.snakes[seat];
        const auto is_safe = [&](Direction way) {
            const auto cell = state.grid.destination(snake.head(), way);
            return cell && state.grid[*cell] != Tile::snake && state.grid[*cell] != Tile::wall;
        };
        if (!snake.alive || (is_safe(snake.heading) && random_() % 4 != 0)) {
            return;
        }
        Direction way = (random_() % 2 == 0 ? clockwise : anticlockwise)(snake.heading);
        way = is_safe(way) ? way : opposite(way);
        if (is_safe(way) && guest_.client.press(seat, way)) {
            presses.push_back({seat, state.steps, snake.head(), way});
        }
    }

    Guest& guest_;
    std::mt19937 random_;
    std::int64_t decided_ = -1;
    float moment_ = 0;
};

inline std::deque<Driver> drive_all(Party& party) {
    std::deque<Driver> drivers;
    for (Guest& guest : party.guests) {
        drivers.emplace_back(guest, drivers.size());
    }
    return drivers;
}

}  // namespace snake::net
