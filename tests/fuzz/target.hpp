#pragma once

#include <cstddef>
#include <cstdint>

/// Each target defines this. It returns 0, and reports a finding by crashing or throwing.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
