#pragma once

#include "editor/editable_level.hpp"

namespace snake::editor {

/// `after`, with what follows from a stroke that made it of `before`. An exit, a room or a number
/// brings its goal, and the first food stops the serving of more; the last to go takes that back.
/// The numbers close up when one goes.
EditableLevel with_consequences(const EditableLevel& before, EditableLevel after);

}  // namespace snake::editor
