cmake_minimum_required(VERSION 3.22)
project(orbit LANGUAGES CXX)

add_library(orbit src/launch.cc)
target_include_directories(orbit PUBLIC include)
target_compile_definitions(orbit PUBLIC ORBIT_STEP=4)
target_compile_features(orbit PUBLIC cxx_std_20)

enable_testing()
find_package(warpcheck REQUIRED)
warpcheck_add_case(cases/body.cu LINK orbit FLAGS debug)
