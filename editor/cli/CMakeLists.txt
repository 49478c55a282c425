find_package(CLI11 REQUIRED)

add_executable(brickyard)
brickyard_sources(brickyard ${CMAKE_CURRENT_SOURCE_DIR})
brickyard_layer(brickyard editor)
target_link_libraries(brickyard PRIVATE brickyard_core brickyard_scene CLI11::CLI11 PkgConfig::stb ${CMAKE_DL_LIBS})

# Slow to optimise, but never to be built with -O0: the linker would give the whole program this file's copies of the
# standard library's inline functions, and reading a pack would take five times as long.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS BRICKYARD_VERSION="${PROJECT_VERSION}")

# The system's text engine takes longer to load than most commands take to run, so it is loaded only for a caption in a
# script that Inter lacks.
add_library(system-text MODULE ${PROJECT_SOURCE_DIR}/runtime/platform/desktop/system_text.cpp)
brickyard_sources(system-text)
brickyard_layer(system-text runtime)
target_link_libraries(system-text PRIVATE PkgConfig::system_text)
set_target_properties(system-text PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/brickyard)
add_dependencies(brickyard system-text)
