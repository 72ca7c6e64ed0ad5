# The installable library: input, and the lib/ folder of every problem.

gabarito_find_headers(FMT fmt/format.h fmt)
gabarito_require_version(FMT_VERSION 90000 fmt/*.h)
gabarito_find_headers(UTFCPP utf8.h "utf8.h;utf8" PATH_SUFFIXES utf8cpp)

file(GLOB library_sources CONFIGURE_DEPENDS src/library/*/*.cpp src/library/*/kernel/*.cpp
  src/problems/*/lib/*.cpp src/problems/*/lib/kernel/*.cpp)
set(vector_sources ${library_sources})
list(FILTER vector_sources INCLUDE REGEX "/vector\\.cpp$")
list(REMOVE_ITEM library_sources ${vector_sources})

add_library(gabarito STATIC ${library_sources})
add_library(gabarito::gabarito ALIAS gabarito)
gabarito_internal(gabarito)
target_include_directories(gabarito PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

if(EMSCRIPTEN)
  file(GLOB platform_sources CONFIGURE_DEPENDS src/library/system/wasm/*.cpp)
  target_compile_options(gabarito PRIVATE -O3)  # the rest is built for size
else()
  file(GLOB platform_sources CONFIGURE_DEPENDS src/library/system/linux/*.cpp)
  find_package(Threads REQUIRED)
  target_link_libraries(gabarito PRIVATE Threads::Threads)
endif()
target_sources(gabarito PRIVATE ${platform_sources})
if(GABARITO_FUZZ)
  # All that the fuzzer needs. The rest of -fsanitize=fuzzer would slow the tests of the same build.
  set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table)
  target_compile_options(gabarito PRIVATE ${coverage})
endif()
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)  # GCC inlines less in a large unit
  gabarito_compile_by_folder(gabarito)
  # It must be the first to include {fmt}.
  set_source_files_properties(src/library/text/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Highway's names for the instruction sets of simd/dispatch.h.
if(EMSCRIPTEN)
  set(isas WASM)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(isas SSE4 AVX2 AVX3_DL)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(isas NEON)
else()
  return()
endif()
gabarito_find_headers(HIGHWAY hwy/highway.h hwy)
gabarito_require_version(HWY_MAJOR 1 hwy/*.h)
foreach(isa IN LISTS isas)
  add_library(gabarito_${isa} OBJECT ${vector_sources})
  gabarito_internal(gabarito_${isa})
  target_compile_definitions(gabarito_${isa} PRIVATE
    HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${isa})
  target_compile_options(gabarito_${isa} PRIVATE ${coverage} $<$<BOOL:${EMSCRIPTEN}>:-O3>)
  target_sources(gabarito PRIVATE $<TARGET_OBJECTS:gabarito_${isa}>)
endforeach()
