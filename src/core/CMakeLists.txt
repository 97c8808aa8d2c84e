snake_library(core)
target_include_directories(snake_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
snake_check_headers(snake_core "${PROJECT_SOURCE_DIR}/include")
target_compile_features(snake_core PUBLIC cxx_std_20)
set_target_properties(snake_core PROPERTIES EXPORT_NAME core)

if(SNAKE_SANITIZE)
  # Whatever links an instrumented copy needs the sanitizers' run-time libraries.
  target_link_options(snake_core INTERFACE "$<INSTALL_INTERFACE:-fsanitize=address,undefined>")
endif()
