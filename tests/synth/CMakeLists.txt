snake_test(synth SOURCES sounds_test.cpp track_test.cpp volume_test.cpp
  USES snake::synth snake::ui)
