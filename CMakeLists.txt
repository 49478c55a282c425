cmake_minimum_required(VERSION 3.25)
project(Brickyard VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A level editor and toolkit for brick-breaker games")

option(BRICKYARD_TESTS "Build the tests" OFF)
option(BRICKYARD_BENCH "Build the benchmarks" OFF)

include(cmake/Settings.cmake)

if(EMSCRIPTEN)
  add_subdirectory(runtime/web)
  return()
endif()

add_subdirectory(core)
add_subdirectory(runtime)
add_subdirectory(editor)
include(cmake/Install.cmake)
if(BRICKYARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
