// Preloaded into the game, this holds requests back as a busy X server does: those that nothing
// waits for arrive only when their connection closes.

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for Xlib's function.
extern "C" int XFlush(void* /*display*/) {
    return 1;
}
