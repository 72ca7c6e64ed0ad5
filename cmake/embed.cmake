# Reads a source with the project's own headers pasted in, so that it stands alone.
function(gabarito_read_standalone file result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(REPLACE "#pragma once\n" "" text "${text}")
  while(text MATCHES "#include \"([^\"]+)\"\n")
    set(line "${CMAKE_MATCH_0}")
    gabarito_read_standalone(${PROJECT_SOURCE_DIR}/src/${CMAKE_MATCH_1} header)
    string(REPLACE "${line}" "${header}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Turns the files of PROBLEM/FOLDER into gabarito::embedded::PROBLEM_FOLDER::kFiles, in the header
# embedded/PROBLEM_FOLDER.h.
function(gabarito_embed folder)
  string(REGEX REPLACE ".*/([^/]+)/([^/]+)$" "\\1_\\2" id ${folder})
  set(patterns *.c *.cpp *.py *js *.sh *.java *.md *.yaml *.in)
  list(TRANSFORM patterns PREPEND ${folder}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${folder} OUTPUT_VARIABLE name)
    gabarito_read_standalone(${file} text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${id}.h @ONLY CONTENT [[
#pragma once
#include "program/source_file.h"
namespace gabarito::embedded::@id@ {
inline constexpr SourceFile kFiles[] = {
@entries@};
}
]])
endfunction()
