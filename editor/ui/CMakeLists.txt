# Debian describes ImGui to pkg-config, and most other systems to CMake.
find_package(PkgConfig REQUIRED)
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  target_include_directories(PkgConfig::imgui INTERFACE ${imgui_INCLUDEDIR}/backends)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

add_library(brickyard_ui STATIC)
brickyard_sources(brickyard_ui .)
brickyard_embed_font(brickyard_ui interRegular Inter-Regular.otf)
brickyard_embed_font(brickyard_ui materialIcons MaterialIcons-Regular.ttf)
brickyard_embed_font(brickyard_ui fontAwesome fontawesome-webfont.ttf)
target_link_libraries(brickyard_ui PUBLIC brickyard_document brickyard_runtime imgui::imgui ${CMAKE_DL_LIBS})
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET GLOBAL x11)
target_link_libraries(brickyard_ui PRIVATE PkgConfig::stb PkgConfig::x11)
# Xlib's header makes macros of common words, such as None.
set_source_files_properties(platform/desktop/system_clipboard.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(brickyard-editor ../main.cpp)
target_compile_definitions(brickyard-editor PRIVATE BRICKYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(brickyard-editor PRIVATE brickyard_ui)
