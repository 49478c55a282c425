# find_package(Brickyard) gives the target Brickyard::core, a static library that links these.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(tl-expected)
find_dependency(ZLIB)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(stb REQUIRED QUIET IMPORTED_TARGET stb)

include(${CMAKE_CURRENT_LIST_DIR}/BrickyardTargets.cmake)
