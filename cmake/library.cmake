# The installable library: input, and the lib/ folder of every problem.

# These three are used as headers only. Users of the library need none of them, and the program
# loads no shared library on their account, which would cost more than a contest-size run.
find_path(GABARITO_FMT_DIR fmt/format.h REQUIRED)
find_path(GABARITO_HIGHWAY_DIR hwy/highway.h REQUIRED)
find_path(GABARITO_UTFCPP_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(Threads REQUIRED)

# What every target that sees src/ is compiled with.
function(gabarito_internal target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE
    ${GABARITO_FMT_DIR} ${GABARITO_HIGHWAY_DIR} ${GABARITO_UTFCPP_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffunction-sections -fdata-sections
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)  # GCC 12 sees overlaps in std::string (bug 105329)
endfunction()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
  src/text/*.cpp src/system/*.cpp src/simd/*.cpp src/input/*.cpp src/problems/*.cpp)
list(FILTER library_sources INCLUDE REGEX
  "/src/(text|system|simd|input|problems/[^/]+/lib)/([^/]+/)?[^/]+$")
set(vector_sources ${library_sources})
list(FILTER vector_sources INCLUDE REGEX "/vector\\.cpp$")
list(REMOVE_ITEM library_sources ${vector_sources})

add_library(gabarito STATIC ${library_sources})
add_library(gabarito::gabarito ALIAS gabarito)
gabarito_internal(gabarito)
target_include_directories(gabarito PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(gabarito PRIVATE Threads::Threads)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  foreach(isa AVX2 AVX3_DL)
    add_library(gabarito_${isa} OBJECT ${vector_sources})
    gabarito_internal(gabarito_${isa})
    target_compile_definitions(gabarito_${isa} PRIVATE
      HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${isa})
    target_sources(gabarito PRIVATE $<TARGET_OBJECTS:gabarito_${isa}>)
  endforeach()
endif()
