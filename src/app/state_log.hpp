#pragma once
// FORWARD
#include "app/log.hpp"
