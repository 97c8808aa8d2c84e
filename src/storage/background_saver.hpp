#pragma once
// FORWARD
#include "storage/worker.hpp"
