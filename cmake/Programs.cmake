# How the project's own C programs are compiled. None of this reaches a project that includes ours.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${DAYBREAK_BIN_DIR}")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# Our header is held to the same warnings as the programs.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

if(NOT MSVC)
  add_compile_options(-Wall -Wextra $<$<BOOL:${DAYBREAK_WERROR}>:-Werror>)
  link_libraries(m)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The tests learn which functions were called by watching them being bound.
  add_link_options(LINKER:-z,lazy)
endif()
