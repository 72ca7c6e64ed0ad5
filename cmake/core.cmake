# The core, which names no problem, and the problems' own parts for it. Neither needs a process, a
# file or a thread, so both the program and the page are built on them.

gabarito_find_headers(JSON nlohmann/json.hpp nlohmann)
include(cmake/embed.cmake)
include(cmake/grammars.cmake)

file(GLOB support_folders CONFIGURE_DEPENDS src/languages/*/support)
file(GLOB standalone_folders CONFIGURE_DEPENDS src/problems/*/standalone*)
foreach(folder IN LISTS support_folders standalone_folders)
  gabarito_embed(${folder})
endforeach()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/program/*.cpp src/languages/*.cpp
  src/problem/*.cpp src/judge/*.cpp src/causes/*.cpp)
gabarito_part(gabarito_core ${core_sources})
target_include_directories(gabarito_core SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(gabarito_core PUBLIC gabarito PRIVATE gabarito_grammars)

file(GLOB_RECURSE week_sources CONFIGURE_DEPENDS src/week/*.cpp)
gabarito_part(gabarito_week ${week_sources})
target_link_libraries(gabarito_week PUBLIC gabarito_core)

file(GLOB problem_sources CONFIGURE_DEPENDS src/problems/*.cpp src/problems/*/*.cpp)
gabarito_part(gabarito_problems ${problem_sources})
target_link_libraries(gabarito_problems PUBLIC gabarito_core)
