#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "screens/screen.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

/// The picture of a board, which is set up only once it comes into sight.
class BoardPicture {
public:
    explicit BoardPicture(std::function<Setup()> load) : load_(std::move(load)) {}
    explicit BoardPicture(const Setup& setup) : load_([setup] { return setup; }) {}

    /// This must outlive what it returns.
    ui::MenuItem::Draw drawer();

private:
    std::function<Setup()> load_;  ///< Empty once it has been called.
    std::optional<State> state_;   ///< Nothing for a broken level.
    std::optional<Scenery> scenery_;
};

struct BoardRequest {
    struct Entry {
        std::string name;
        BoardPicture picture;
        std::string hint;
    };

    std::string title;
    ui::Emblem emblem;
    std::vector<Entry> entries;
    std::size_t chosen = 0;
    std::function<void(std::size_t)> choose;
};

/// A grid of named pictures. It closes on a choice.
std::unique_ptr<Screen> board_picker(Context& context, BoardRequest request);

}  // namespace snake::screens
