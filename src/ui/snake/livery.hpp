#pragma once
// FORWARD
#include "ui/snake/snake_parts.hpp"
