# The core, which names no problem, and the problems' own parts for it. Neither needs a process, a
# file or a thread, so both the program and the page are built on them.

gabarito_find_headers(JSON nlohmann/json.hpp nlohmann)
include(cmake/embed.cmake)
include(cmake/grammars.cmake)

file(GLOB core_sources CONFIGURE_DEPENDS src/authoring/*.cpp src/report/*.cpp src/judge/*.cpp
  src/given/*.cpp src/syntax/*.cpp src/repair/*.cpp src/diagnosis/*.cpp)
gabarito_part(gabarito_core ${core_sources})
target_include_directories(gabarito_core SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(gabarito_core PUBLIC gabarito PRIVATE gabarito_grammars)

file(GLOB standalone_folders CONFIGURE_DEPENDS src/problems/*/standalone*)
foreach(folder IN LISTS standalone_folders)
  gabarito_embed(${folder})
endforeach()
file(GLOB problem_sources CONFIGURE_DEPENDS src/problems/*.cpp src/problems/*/*.cpp)
gabarito_part(gabarito_problems ${problem_sources})
target_link_libraries(gabarito_problems PUBLIC gabarito_core)
