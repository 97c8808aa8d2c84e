#pragma once
// FORWARD
#include "net/lobby.hpp"
