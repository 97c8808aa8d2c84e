snake_test(editor SOURCES project_test.cpp workbench_test.cpp USES snake::editor)
