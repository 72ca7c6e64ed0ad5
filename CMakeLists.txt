cmake_minimum_required(VERSION 3.25)
project(gabarito VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "The answer key to three contest problems")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/library.cmake)
