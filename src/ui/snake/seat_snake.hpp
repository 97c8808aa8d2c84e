#pragma once
// FORWARD
#include "ui/snake/snake_view.hpp"
