#pragma once
// FORWARD
#include "platform/system.hpp"
