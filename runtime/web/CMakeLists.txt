# The whole of the browser build: the player as a page template, and the determinism test for node.

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
set(root ${PROJECT_SOURCE_DIR})

# These libraries are all in their headers, but for zlib. The rest of /usr/include must stay hidden from Emscripten.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt tl nlohmann stb_truetype.h zlib.h zconf.h)
  find_file(BRICKYARD_HEADERS_${name} ${name} PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
            REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${BRICKYARD_HEADERS_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
file(CONFIGURE OUTPUT stb_truetype.c CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb_truetype.h>\n")

# A page has no files, no zlib and no threads. The linker drops the code that needs them, and fails if that is called.
add_library(web_core STATIC)
brickyard_sources(web_core ${root}/core/base ${root}/core/pack ${root}/core/sim ${root}/core/generate
                  ${root}/core/jobs ${root}/core/platform/web ${root}/core/analysis/bots ${root}/core/analysis/proofs)
brickyard_layer(web_core core)
target_include_directories(web_core SYSTEM PUBLIC ${headers})
target_compile_definitions(web_core PUBLIC FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',')
target_compile_options(web_core PUBLIC -fexceptions)
# Newer versions of Emscripten would give the stack only 64 kB.
target_link_options(web_core PUBLIC -fexceptions -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB)

add_executable(web_player ${CMAKE_CURRENT_BINARY_DIR}/stb_truetype.c)
brickyard_sources(web_player ${root}/runtime/web ${root}/runtime/look ${root}/runtime/draw ${root}/runtime/gl
                  ${root}/runtime/scene ${root}/runtime/play ${root}/runtime/sound ${root}/runtime/player/flow
                  ${root}/runtime/player/screens)
brickyard_layer(web_player runtime)
brickyard_embed_font(web_player interSemiBold Inter-SemiBold.otf)
target_link_libraries(web_player PRIVATE web_core openal)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
target_link_options(web_player PRIVATE --no-entry --js-library=${imports} -sMODULARIZE -sEXPORT_NAME=loadPlayer
  -sENVIRONMENT=web -sFILESYSTEM=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINCOMING_MODULE_JS_API=wasmBinary)
set_target_properties(web_player PROPERTIES LINK_DEPENDS ${imports})

file(GLOB page_scripts CONFIGURE_DEPENDS page/*.js)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/player.html
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/make_template.js $<TARGET_FILE:web_player> ${PROJECT_BINARY_DIR}/player.html
  DEPENDS web_player make_template.js page.html ${page_scripts})
add_custom_target(web_template ALL DEPENDS ${PROJECT_BINARY_DIR}/player.html)

add_executable(game_hashes EXCLUDE_FROM_ALL)
brickyard_sources(game_hashes ${root}/tests/determinism)
brickyard_layer(game_hashes tests)
target_sources(game_hashes PRIVATE ${root}/tests/support/random_pieces.cpp)
target_link_libraries(game_hashes PRIVATE web_core)
target_link_options(game_hashes PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0)
