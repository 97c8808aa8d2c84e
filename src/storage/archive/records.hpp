#pragma once
// FORWARD
#include "storage/records.hpp"
