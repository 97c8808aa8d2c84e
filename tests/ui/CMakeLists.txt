snake_test(ui
  SOURCES bindings_test.cpp body_views_test.cpp food_views_test.cpp glide_test.cpp ground_view_test.cpp
    modes_view_test.cpp motion_test.cpp rivals_view_test.cpp warps_view_test.cpp
  USES snake::platform snake::test_support)
