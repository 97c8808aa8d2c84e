#pragma once
// FORWARD
#include "net/error.hpp"
