# tree-sitter and its grammars, as the library gabarito_grammars. Debian 12 has no grammar, so their
# makers' npm packages are fetched, once. To build with no network, put those files in the folder.

set(cache $ENV{XDG_CACHE_HOME})
if(NOT cache)
  set(cache $ENV{HOME}/.cache)
endif()
set(GABARITO_GRAMMARS_DIR ${cache}/gabarito/grammars CACHE PATH "Where the packages are kept")

set(packages
  tree-sitter 0.25.1 07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3)
# Each language names its own: the package, its version and its SHA-256.
file(GLOB wanted CONFIGURE_DEPENDS src/languages/*/grammar.txt)
foreach(file IN LISTS wanted)
  file(READ ${file} words)
  separate_arguments(words UNIX_COMMAND ${words})
  list(APPEND packages ${words})
endforeach()

enable_language(C)
add_library(gabarito_grammars STATIC)
while(packages)
  list(POP_FRONT packages name version wanted_hash)
  set(archive ${GABARITO_GRAMMARS_DIR}/${name}-${version}.tgz)
  if(NOT EXISTS ${archive})
    find_program(GABARITO_NPM npm NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(MAKE_DIRECTORY ${GABARITO_GRAMMARS_DIR})
    execute_process(COMMAND ${GABARITO_NPM} pack --loglevel=error ${name}@${version}
      WORKING_DIRECTORY ${GABARITO_GRAMMARS_DIR} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()
  file(SHA256 ${archive} hash)
  if(NOT hash STREQUAL wanted_hash)
    message(FATAL_ERROR "${archive} is damaged. Delete it, and it will be fetched again.")
  endif()

  set(folder ${PROJECT_BINARY_DIR}/grammars/${name}-${version})
  if(NOT EXISTS ${folder})
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder})
  endif()
  file(GLOB sources ${folder}/package/src/*.c ${folder}/package/vendor/*/lib/src/lib.c)
  target_sources(gabarito_grammars PRIVATE ${sources})
  list(APPEND grammar_licences ${name} ${folder}/package/LICENSE)
  if(name STREQUAL tree-sitter)
    set(runtime ${folder}/package/vendor/tree-sitter/lib)
  endif()
endwhile()
target_include_directories(gabarito_grammars SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
target_compile_options(gabarito_grammars PRIVATE -w -ffunction-sections -fdata-sections)
