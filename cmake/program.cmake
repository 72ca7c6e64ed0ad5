# The program: the core, and the commands that join it to files and processes.

find_package(CLI11 REQUIRED)
find_path(GABARITO_MINIZIP_DIR ioapi.h PATH_SUFFIXES minizip REQUIRED)
find_library(GABARITO_MINIZIP NAMES libminizip.a minizip REQUIRED)
find_library(GABARITO_ZLIB NAMES libz.a z REQUIRED)
find_library(GABARITO_YAML NAMES libyaml.a yaml REQUIRED)
find_library(GABARITO_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
find_library(GABARITO_SECCOMP NAMES libseccomp.a seccomp REQUIRED)

file(GLOB command_sources CONFIGURE_DEPENDS
  src/files/*.cpp src/archive/*.cpp src/process/*.cpp src/runner/*.cpp src/grading/*.cpp
  src/package/*.cpp src/cli/*.cpp)
gabarito_embed(${PROJECT_SOURCE_DIR}/src/runner/support)
gabarito_embed(${PROJECT_SOURCE_DIR}/src/package/boca)
gabarito_part(gabarito_commands ${command_sources})
if(GABARITO_SANITIZED)
  target_compile_options(gabarito_commands PRIVATE -O0)  # optimising costs more than it would save
endif()
target_compile_definitions(gabarito_commands PRIVATE GABARITO_VERSION="${PROJECT_VERSION}")
target_include_directories(gabarito_commands SYSTEM PRIVATE ${GABARITO_MINIZIP_DIR})
target_link_libraries(gabarito_commands PUBLIC gabarito_core
  PRIVATE CLI11::CLI11 ${GABARITO_MINIZIP} ${GABARITO_ZLIB} ${GABARITO_YAML} ${GABARITO_UTF8PROC}
  ${GABARITO_SECCOMP})

add_executable(gabarito_program src/main.cpp)
gabarito_internal(gabarito_program)
set_target_properties(gabarito_program PROPERTIES
  OUTPUT_NAME gabarito RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(gabarito_program PRIVATE gabarito_commands gabarito_problems)
# Loading libstdc++ takes longer than solving a contest-size input.
target_link_options(gabarito_program PRIVATE -Wl,--gc-sections
  $<$<BOOL:${GABARITO_STATIC}>:-static-pie>)
