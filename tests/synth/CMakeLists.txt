snake_test(synth
  SOURCES music_player_test.cpp music_test.cpp scale_test.cpp sounds_test.cpp track_test.cpp
          volume_test.cpp
  USES snake::synth snake::ui)
