cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

# With -DGABARITO_GIT=URL it builds gabarito too; otherwise it finds an installed one.
if(GABARITO_GIT)
  include(FetchContent)
  FetchContent_Declare(gabarito GIT_REPOSITORY ${GABARITO_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(gabarito)
else()
  find_package(gabarito 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gabarito::gabarito)
