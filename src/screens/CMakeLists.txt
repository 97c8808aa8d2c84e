snake_library(screens USES snake::net snake::editor snake::levels snake::match snake::storage snake::ui)
target_compile_definitions(snake_screens PRIVATE "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
snake_optimise_for_size(snake_screens)
