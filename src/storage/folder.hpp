#pragma once
// FORWARD
#include "storage/files.hpp"
