snake_test(audio SOURCES audio_test.cpp USES snake::platform snake::synth)
target_compile_definitions(audio_tests PRIVATE SNAKE_TONE_OGG="${CMAKE_CURRENT_SOURCE_DIR}/tone.ogg")
