find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

add_library(brickyard_core STATIC)
add_library(Brickyard::core ALIAS brickyard_core)
brickyard_sources(brickyard_core base platform/desktop jobs pack sim generate analysis import export)
brickyard_layer(brickyard_core core)
target_link_libraries(brickyard_core
  PUBLIC fmt::fmt tl::expected
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ZLIB::ZLIB Threads::Threads PkgConfig::stb)

# Bot games run about 15% faster for it. The simulation benchmark gives its baselines the same flag.
target_compile_options(brickyard_core PRIVATE $<$<CONFIG:Release>:-O3>)

# Tests play thousands of games, which is too slow unoptimised.
if(CMAKE_BUILD_TYPE STREQUAL "Dev")
  file(GLOB_RECURSE hot_sources sim/*.cpp analysis/bots/*.cpp analysis/findings/*.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()
