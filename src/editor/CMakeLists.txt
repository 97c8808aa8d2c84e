snake_library(editor USES snake::storage)
snake_optimise_for_size(snake_editor)
