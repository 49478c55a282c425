# Compiler settings, and the functions that every Brickyard target is made with.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Only once: Debian 13's Emscripten brings ccache along after the first build, and taking it up would rebuild everything.
if(NOT DEFINED BRICKYARD_CCACHE)
  find_program(BRICKYARD_CCACHE ccache)
endif()
if(BRICKYARD_CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${BRICKYARD_CCACHE})
  set(CMAKE_C_COMPILER_LAUNCHER ${BRICKYARD_CCACHE})
endif()

# Fused multiply-add rounds differently, which would make games differ between machines.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Gives a target our warnings, and every .cpp file under the given folders. A unity build makes each folder one unit.
function(brickyard_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${parent} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  # GCC 12 raises the last three falsely, on std::string, designated initialisers and unity builds.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage>)
endfunction()

# Lets a target include only the named top-level folders, so that an include against the grain fails to compile.
function(brickyard_layer target layer)
  set(root ${PROJECT_BINARY_DIR}/layers/${layer})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${layer} ${root}/${layer} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()
