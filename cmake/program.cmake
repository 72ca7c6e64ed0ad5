# The program: the core, and the commands that join it to files and processes.

find_package(CLI11 REQUIRED)
gabarito_find_headers(CEREAL cereal/cereal.hpp cereal)
find_path(GABARITO_MINIZIP_DIR ioapi.h PATH_SUFFIXES minizip REQUIRED)
set(command_libraries)
foreach(name minizip z yaml pugixml cmark-gfm-extensions cmark-gfm b2 utf8proc seccomp)
  find_library(GABARITO_LIB_${name} NAMES lib${name}.a ${name} REQUIRED)
  list(APPEND command_libraries ${GABARITO_LIB_${name}})
endforeach()

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/host/*.cpp src/class/*.cpp src/cli/*.cpp)
gabarito_embed(${PROJECT_SOURCE_DIR}/src/class/export/scripts)
gabarito_embed(${PROJECT_SOURCE_DIR}/examples/problems/climb)
gabarito_part(gabarito_commands ${command_sources})
target_compile_definitions(gabarito_commands PRIVATE GABARITO_VERSION="${PROJECT_VERSION}")
target_include_directories(gabarito_commands SYSTEM PRIVATE ${GABARITO_MINIZIP_DIR})
target_link_libraries(gabarito_commands PUBLIC gabarito_week
  PRIVATE CLI11::CLI11 ${command_libraries})

add_executable(gabarito_program src/main.cpp)
gabarito_internal(gabarito_program)
set_target_properties(gabarito_program PROPERTIES
  OUTPUT_NAME gabarito RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(gabarito_program PRIVATE gabarito_commands gabarito_problems)
target_link_options(gabarito_program PRIVATE -Wl,--gc-sections)

# Loading libstdc++ takes longer than solving a contest-size input.
if(GABARITO_STATIC)
  try_compile(links_statically SOURCE_FROM_CONTENT main.cpp "int main() {}" NO_CACHE
    LINK_OPTIONS -static-pie LINK_LIBRARIES ${command_libraries})
  if(links_statically)
    target_link_options(gabarito_program PRIVATE -static-pie)
  else()
    message(WARNING "The program will load shared libraries, and so start a little slower: a static "
      "library is missing. It needs those of libc and libstdc++ (on Fedora, glibc-static and "
      "libstdc++-static), and a .a file for each of ${command_libraries}.")
  endif()
endif()
