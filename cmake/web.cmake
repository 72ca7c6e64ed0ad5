# The core as the two ES modules that the page loads: core.mjs and judge.mjs, each with its .wasm.

# The licences of all that is linked in, for the page to carry. The first four are where Debian
# keeps them.
set(licences
  fmt /usr/share/doc/libfmt-dev/copyright
  highway /usr/share/doc/libhwy-dev/copyright
  utfcpp /usr/share/doc/libutfcpp-dev/copyright
  nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright
  emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE
  musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
  libcxx ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT
  ${grammar_licences})
while(licences)
  list(POP_FRONT licences name usual_file)
  set(GABARITO_LICENCE_${name} ${usual_file} CACHE FILEPATH "The licence of ${name}")
  if(NOT EXISTS ${GABARITO_LICENCE_${name}})
    message(WARNING "The page will lack the licence of ${name}: set GABARITO_LICENCE_${name}.")
    continue()
  endif()
  configure_file(${GABARITO_LICENCE_${name}} licences/${name}.txt COPYONLY)
endwhile()

file(GLOB web_sources CONFIGURE_DEPENDS src/web/*.cpp)
gabarito_part(gabarito_web ${web_sources})
target_link_libraries(gabarito_web PUBLIC gabarito_problems gabarito_week)
foreach(module core judge)
  add_executable(${module}_module src/web/modules/${module}.cpp)
  gabarito_internal(${module}_module)
  set_target_properties(${module}_module PROPERTIES OUTPUT_NAME ${module} SUFFIX .mjs)
  target_link_libraries(${module}_module PRIVATE gabarito_web embind)
  target_link_options(${module}_module PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6
    -sENVIRONMENT=worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
endforeach()

# For `make bench`: the library as the page has it, under Node.
add_executable(kernels EXCLUDE_FROM_ALL bench/kernels.cpp)
target_link_libraries(kernels PRIVATE gabarito)
target_link_options(kernels PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
