cmake_minimum_required(VERSION 3.22)
project(warpcheck VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()

option(WARPCHECK_TESTS "Build the tests" ON)
option(WARPCHECK_STATIC "Link every library but glibc statically, so that the binary can be copied" ON)
option(WARPCHECK_PORTABLE "Install the shared libraries that it needs, but glibc, with the binary" OFF)
option(WARPCHECK_WERROR "Treat warnings as errors" OFF)

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${WARPCHECK_WERROR}>:-Werror>
                    # GCC 12 warns falsely about std::string operations (GCC bug 105329).
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Each folder compiles as one unit: the headers of the libraries cost more than the folder's own code.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS harness/*/*.cc)
set(test_sources ${sources})
list(FILTER test_sources INCLUDE REGEX "_test\\.cc$|/harness/testing/")
list(REMOVE_ITEM sources ${test_sources} ${PROJECT_SOURCE_DIR}/harness/cli/main.cc)

file(GLOB resources CONFIGURE_DEPENDS harness/*/resources/*)
embed_files(${PROJECT_BINARY_DIR}/generated/resources.inc ${resources})
file(CONFIGURE OUTPUT generated/source_folder.h
     CONTENT "#pragma once\nconstexpr const char *source_folder = R\"path(@PROJECT_SOURCE_DIR@)path\";\n" @ONLY)

add_library(harness STATIC ${sources})
compile_by_folder(harness)
target_include_directories(harness PUBLIC harness ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(harness PUBLIC WARPCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(harness PUBLIC libraries)

add_executable(warpcheck harness/cli/main.cc)
target_link_libraries(warpcheck PRIVATE harness)
include(cmake/install.cmake)

if(WARPCHECK_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  enable_testing()
  add_executable(warpcheck_tests ${test_sources})
  compile_by_folder(warpcheck_tests)
  add_dependencies(warpcheck_tests warpcheck)
  target_compile_options(warpcheck_tests PRIVATE -O0)
  target_link_libraries(warpcheck_tests PRIVATE harness GTest::gmock_main rapidcheck)
  include(GoogleTest)
  gtest_discover_tests(warpcheck_tests PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=20270102)
endif()
