snake_library(synth PRIVATE fmt::fmt)
