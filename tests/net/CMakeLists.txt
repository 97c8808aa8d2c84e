snake_test(net
  SOURCES channel_test.cpp evening_test.cpp faults_test.cpp feel_test.cpp invitation_test.cpp
          lobby_test.cpp messages_test.cpp modes_test.cpp prediction_test.cpp
          safety_test.cpp sockets_test.cpp
  USES snake::net snake::test_support)
target_compile_definitions(net_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
