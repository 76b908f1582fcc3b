cmake_minimum_required(VERSION 3.21)
project(daybreak LANGUAGES C)

set(DAYBREAK_CARGO_PROFILE release CACHE STRING "The cargo profile to build the library with")
set(DAYBREAK_LIBRARY "" CACHE FILEPATH "A shared library that is already built, to use without running cargo")
option(DAYBREAK_BUILD_EXAMPLES "Build the C examples" ${PROJECT_IS_TOP_LEVEL})
option(DAYBREAK_BUILD_TESTS "Build the C tests" ${PROJECT_IS_TOP_LEVEL})
option(DAYBREAK_WERROR "Treat warnings in the examples and tests as errors" OFF)

include(cmake/Library.cmake)
include(cmake/Programs.cmake)

if(DAYBREAK_BUILD_TESTS AND UNIX)
  enable_testing()
  add_subdirectory(ffi-tests)
endif()
