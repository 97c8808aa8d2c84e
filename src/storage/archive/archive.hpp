#pragma once
// FORWARD
#include "storage/archive.hpp"
