include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

# The themes' looks.
add_library(brickyard_look STATIC)
brickyard_sources(brickyard_look look)
brickyard_layer(brickyard_look runtime)
target_link_libraries(brickyard_look PUBLIC brickyard_core)

# A game as sprites, with no window. These are objects, since each program brings its own drawSystemText.
add_library(brickyard_scene OBJECT)
brickyard_sources(brickyard_scene draw scene)
brickyard_embed_font(brickyard_scene interSemiBold Inter-SemiBold.otf)
target_link_libraries(brickyard_scene PUBLIC brickyard_look PRIVATE PkgConfig::stb)

# What the editor and the player share.
add_library(brickyard_runtime STATIC)
brickyard_sources(brickyard_runtime gl play sound platform/desktop)
target_link_libraries(brickyard_runtime PUBLIC brickyard_scene)

find_package(glfw3 3.3 REQUIRED GLOBAL)
find_package(OpenAL REQUIRED)
find_package(ALSA REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(system_text REQUIRED IMPORTED_TARGET GLOBAL fontconfig pangoft2)
find_program(BRICKYARD_GLAD glad REQUIRED)

set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad_dir}/src/gl.c)
  execute_process(COMMAND ${BRICKYARD_GLAD} --api gl:core=3.3 --extensions "" --reproducible --quiet
                          --out-path ${glad_dir} c COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
target_compile_definitions(glad PUBLIC GLFW_INCLUDE_NONE)

target_link_libraries(brickyard_runtime
  PUBLIC glad glfw
  PRIVATE OpenAL::OpenAL ALSA::ALSA PkgConfig::stb PkgConfig::system_text)

# The player without its main function, so that tests can drive it.
find_package(nlohmann_json REQUIRED)
add_library(brickyard_player STATIC)
brickyard_sources(brickyard_player player/flow player/screens player/platform)
target_link_libraries(brickyard_player PUBLIC brickyard_runtime PRIVATE nlohmann_json::nlohmann_json)

find_package(CLI11 REQUIRED)
add_executable(brickyard-player player/main.cpp)
brickyard_sources(brickyard-player)
target_compile_definitions(brickyard-player PRIVATE BRICKYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(brickyard-player PRIVATE brickyard_player CLI11::CLI11)

# The pixel tests draw large levels.
if(CMAKE_BUILD_TYPE STREQUAL "Dev")
  file(GLOB hot_sources draw/canvas.cpp scene/bricks.cpp scene/brick_face.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O1)
endif()
