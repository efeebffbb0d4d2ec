# The target `libraries` carries everything that the harness links.
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)

add_library(libraries INTERFACE)
target_link_libraries(libraries INTERFACE Threads::Threads Boost::headers fmt::fmt-header-only CLI11::CLI11)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  find_package(Boost REQUIRED CONFIG COMPONENTS process)
  target_link_libraries(libraries INTERFACE Boost::process)
endif()

set(names pugixml archive dw elf zstd xxhash)
if(WARPCHECK_STATIC)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
  list(APPEND names z lzma bz2) # what libdw.a and libarchive.a need
  list(INSERT names 2 z) # for libarchive.a, which would otherwise take the crc32 that libelf.a keeps for itself
  # Dropping unused sections also drops the archive formats that would need further libraries.
  target_link_options(libraries INTERFACE LINKER:--gc-sections)
  # conda-forge has pugixml and Boost.Process only as shared libraries, and one process needs one C++ runtime.
  if(NOT WARPCHECK_PORTABLE)
    target_link_options(libraries INTERFACE -static-libstdc++ -static-libgcc)
  endif()
endif()
foreach(name IN LISTS names)
  find_library(${name}_library ${name} REQUIRED)
  target_link_libraries(libraries INTERFACE ${${name}_library})
endforeach()
