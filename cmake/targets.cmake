# What the targets have in common.

# Third-party code is used as headers only. Users of the library need none of it, and the program
# loads no shared library on its account, which would cost more than a contest-size run.
#
# Finds HEADER for the targets that follow. ENTRIES, the files and folders that its library owns,
# are linked into a folder of ours: beside them lies the host's C library, which Emscripten must not
# see.
function(gabarito_find_headers name header entries)
  find_path(GABARITO_${name}_DIR ${header} PATHS /usr/local/include /usr/include ${ARGN}
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/third-party)
  foreach(entry IN LISTS entries)
    file(CREATE_LINK ${GABARITO_${name}_DIR}/${entry} ${PROJECT_BINARY_DIR}/third-party/${entry}
      SYMBOLIC)
  endforeach()
endfunction()

# Stops unless one of the headers that were found has MACRO defined as LEAST or more.
function(gabarito_require_version macro least headers)
  file(GLOB headers ${PROJECT_BINARY_DIR}/third-party/${headers})
  foreach(header IN LISTS headers)
    file(STRINGS ${header} line REGEX "^#define ${macro} ")
    if(line MATCHES " ([0-9]+)" AND CMAKE_MATCH_1 GREATER_EQUAL least)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "${macro} is below ${least}. ${gabarito_needs}")
endfunction()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-Wno-version-check)  # of Binaryen: see scripts/with
  add_link_options(-fwasm-exceptions -msimd128 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# What every target that sees src/ is compiled with.
function(gabarito_internal target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/third-party)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffunction-sections -fdata-sections
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>  # it takes a unity build's sources for headers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)  # GCC 12 sees overlaps in std::string (bug 105329)
endfunction()

# Compiles the sources of each folder as one unit, since most of a file's time goes to the headers
# and templates that it shares with its neighbours. So a folder's private names must differ.
function(gabarito_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GABARITO_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    string(REPLACE /lib/ _lib/ path ${source})  # each problem has one
    string(REGEX REPLACE "^(.*/)?([^/]+)/[^/]+$" "\\2" folder ${path})
    if(source MATCHES /src/languages/)  # each has a namespace of its own
      set(folder languages)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

# A part of the program or the page. Unlike the library, it has no loop that -O3 would speed up.
function(gabarito_part target)
  add_library(${target} STATIC ${ARGN})
  gabarito_internal(${target})
  gabarito_compile_by_folder(${target})
  # Under the sanitizers, optimising costs more time than it would save.
  target_compile_options(${target} PRIVATE
    $<$<CONFIG:Release>:-O2> $<$<BOOL:${GABARITO_SANITIZED}>:-O0>)
  # With this pass, GCC 12 lets a coroutine return a vector as it was before the last turn of a loop.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endfunction()
