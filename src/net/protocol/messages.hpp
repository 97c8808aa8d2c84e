#pragma once
// FORWARD
#include "net/protocol.hpp"
