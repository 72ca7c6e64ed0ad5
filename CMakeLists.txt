cmake_minimum_required(VERSION 3.25)
project(gabarito VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "The answer key to three contest problems")

option(GABARITO_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(GABARITO_STATIC "Link the program statically, for the shortest start-up" ON)
option(GABARITO_TESTS "Build the tests and the benchmark" OFF)
option(GABARITO_FUZZ "Build the fuzzer; needs Clang and -fsanitize=fuzzer-no-link" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/library.cmake)
if(GABARITO_PROGRAM)
  include(cmake/program.cmake)
endif()
