#pragma once
// FORWARD
#include "ui/hud/cards.hpp"
