snake_test(synth SOURCES levels_test.cpp notation_test.cpp sounds_test.cpp USES snake::synth)
