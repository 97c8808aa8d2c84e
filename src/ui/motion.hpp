#pragma once
// FORWARD
#include "ui/snake/pose.hpp"
