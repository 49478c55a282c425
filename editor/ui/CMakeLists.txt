# Debian describes ImGui to pkg-config, and most other systems to CMake.
find_package(PkgConfig REQUIRED)
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

add_library(brickyard_ui STATIC)
brickyard_sources(brickyard_ui .)
brickyard_embed_font(brickyard_ui interRegular Inter-Regular.otf)
brickyard_embed_font(brickyard_ui materialIcons MaterialIcons-Regular.ttf)
brickyard_embed_font(brickyard_ui fontAwesome fontawesome-webfont.ttf)
target_link_libraries(brickyard_ui PUBLIC brickyard_document brickyard_runtime imgui::imgui ${CMAKE_DL_LIBS})
