snake_library(editor USES snake::storage)
