snake_test(editor SOURCES editor_session_test.cpp drawing_tools_test.cpp USES snake::editor)
