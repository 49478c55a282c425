cmake_minimum_required(VERSION 3.25)
project(Autoplay LANGUAGES CXX)

find_package(Brickyard 0.1 REQUIRED)
add_executable(autoplay autoplay.cpp)
target_link_libraries(autoplay PRIVATE Brickyard::core)
