find_package(CLI11 REQUIRED)

add_executable(brickyard)
brickyard_sources(brickyard ${CMAKE_CURRENT_SOURCE_DIR})
brickyard_layer(brickyard editor)
brickyard_embed_font(brickyard captionFont Inter-SemiBold.otf)
target_link_libraries(brickyard PRIVATE brickyard_core brickyard_look CLI11::CLI11 PkgConfig::stb)

# The parser runs for a fraction of a millisecond, and would take half a minute to optimise.
set_source_files_properties(parser/command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS BRICKYARD_VERSION="${PROJECT_VERSION}")
