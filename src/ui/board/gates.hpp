#pragma once
// FORWARD
#include "ui/board/warps_view.hpp"
