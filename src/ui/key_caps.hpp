#pragma once
// FORWARD
#include "ui/widgets.hpp"
