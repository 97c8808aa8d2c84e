snake_library(editor SOURCES document.cpp draft.cpp plan.cpp project.cpp shapes.cpp survey.cpp workbench.cpp
  USES snake::storage)
