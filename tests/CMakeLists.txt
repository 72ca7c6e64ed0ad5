if(CMAKE_CROSSCOMPILING)
  set(GABARITO_GTEST_SOURCE /usr/src/googletest CACHE PATH "GoogleTest's source tree")
  set(gtest_disable_pthreads ON CACHE BOOL "")
  add_subdirectory(${GABARITO_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
  foreach(target gtest gmock gtest_main)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# A test that does not apply to a build is left out of it. CTest would let a skipped one pass.
add_test(NAME NoTestIsSkipped WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMAND sh -c "! grep -rnE 'GTEST_SKIP|DISABLED_' --include=*.cpp --include=*.h .")

# Builds the tests of a folder. Those that match the GoogleTest filter QUICK get the label `quick`,
# and only they run under the sanitizers.
function(gabarito_test name quick)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  add_executable(${name}_test ${sources})
  gabarito_internal(${name}_test)
  gabarito_compile_by_folder(${name}_test)
  target_include_directories(${name}_test PRIVATE .)
  target_compile_options(${name}_test PRIVATE -O0)  # the time goes to what they test
  target_compile_definitions(${name}_test PRIVATE ROOT="${PROJECT_SOURCE_DIR}"
    BIN="${PROJECT_BINARY_DIR}/bin" SANITIZED=$<IF:$<BOOL:${GABARITO_SANITIZED}>,true,false>)
  target_link_libraries(${name}_test PRIVATE gabarito GTest::gmock GTest::gtest_main)
  if(EMSCRIPTEN)
    # Node reads the repository's files. At -O1 the link skips Binaryen's slow passes.
    target_link_options(${name}_test PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
    add_test(NAME ${name} COMMAND ${name}_test)
  else()
    set(discovery DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
    gtest_discover_tests(${name}_test ${discovery} TEST_FILTER ${quick} PROPERTIES LABELS quick)
    if(NOT GABARITO_SANITIZED)
      gtest_discover_tests(${name}_test ${discovery} TEST_FILTER -${quick})
    endif()
  endif()
endfunction()

gabarito_test(library *)
target_compile_options(library_test PRIVATE -O1)  # it plays out every plan
if(NOT GABARITO_PROGRAM)
  return()
endif()

gabarito_test(judge *)
target_link_libraries(judge_test PRIVATE gabarito_problems)
if(EMSCRIPTEN)
  return()
endif()

# A little of each command. None may measure or limit memory, which the sanitizers inflate.
string(JOIN : quick_commands Class.* Cli.Refuses* Cli.Solves* Docs.Dependencies* Docs.Only* Explain.*
  Export.Writes* Gen.Validate* GivenFiles.A* GivenFiles.Links* Grade.NoName* Moves.*
  SendBack.AnotherFile*
  Statements.* Repairs.MendCpp Repairs.MendPython Running.Crashes* Running.NoChild* Verify.* *.StepsAddUp*)
gabarito_test(commands ${quick_commands})
target_sources(commands_test PRIVATE support/shell.cpp)
target_link_libraries(commands_test PRIVATE gabarito_commands gabarito_problems)
add_dependencies(commands_test gabarito_program)

add_executable(without support/without.cpp)
gabarito_internal(without)
set_target_properties(without PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(without PRIVATE ${GABARITO_LIB_seccomp})
target_compile_definitions(commands_test PRIVATE WITHOUT="$<TARGET_FILE:without>")
add_dependencies(commands_test without)

# The page's calls are plain C++, all but the files that bind them to JavaScript.
file(GLOB web_sources CONFIGURE_DEPENDS ../src/web/*.cpp)
target_sources(commands_test PRIVATE ${web_sources})
gabarito_compile_by_folder(commands_test)

# The whole program around a problem that src/ knows nothing of.
gabarito_embed(${CMAKE_CURRENT_SOURCE_DIR}/toy/standalone)
add_executable(toy toy/main.cpp toy/problem.cpp)
gabarito_internal(toy)
gabarito_compile_by_folder(toy)
target_compile_options(toy PRIVATE -O0)
set_target_properties(toy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(toy PRIVATE gabarito_commands)
target_compile_definitions(commands_test PRIVATE TOY="$<TARGET_FILE:toy>")
add_dependencies(commands_test toy)

# Sources that are built elsewhere, held here to the same warnings and made known to clang-tidy.
file(GLOB loose_sources CONFIGURE_DEPENDS ../src/problems/*/standalone*/*.cpp toy/standalone/*.cpp
  ../src/library/system/wasm/*.cpp fuzz/*.cpp ../bench/*.cpp ../bench/baselines/*.cpp
  ../examples/consumer/*.cpp)
add_library(loose_sources OBJECT ${loose_sources})
gabarito_internal(loose_sources)
target_include_directories(loose_sources PRIVATE .)
target_compile_options(loose_sources PRIVATE -O0 -Wno-unused-result)
