# find_package(warpcheck) gives warpcheck::warpcheck and warpcheck_add_case(). docs/cmake.md describes them.
if(CMAKE_VERSION VERSION_LESS 3.22)
  set(warpcheck_FOUND FALSE)
  set(warpcheck_NOT_FOUND_MESSAGE "warpcheck needs CMake 3.22 or newer.")
  return()
endif()
cmake_policy(VERSION 3.22)

option(WARPCHECK_REQUIRE_GPU "Fail warpcheck's cases where there is no GPU, in place of skipping them" OFF)

if(NOT TARGET warpcheck::warpcheck)
  add_executable(warpcheck::warpcheck IMPORTED)
  cmake_path(SET _warpcheck_binary NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../bin/warpcheck")
  set_target_properties(warpcheck::warpcheck PROPERTIES IMPORTED_LOCATION "${_warpcheck_binary}")
  unset(_warpcheck_binary)
endif()

# Only CMake can work out a target's whole link line. So a case is an executable in a language of our own, whose
# "linker" writes that line into the case's project file.
set(CMAKE_WARPCHECK_LINK_EXECUTABLE
    "<CMAKE_COMMAND> -P \"${CMAKE_CURRENT_LIST_DIR}/write-project-file.cmake\" -- <TARGET> <OBJECTS> <LINK_FLAGS> <LINK_LIBRARIES>"
    CACHE INTERNAL "")
set(CMAKE_WARPCHECK_LINKER_WRAPPER_FLAG "-Wl," CACHE INTERNAL "")
set(CMAKE_WARPCHECK_LINKER_WRAPPER_FLAG_SEP "," CACHE INTERNAL "")

# Writes what write-project-file.cmake needs to know about compiling the case.
function(_warpcheck_describe target source xml libraries)
  set(language CXX)
  set(options "")
  if(CMAKE_CUDA_COMPILER_LOADED)
    set(language CUDA)
    set(options "$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>")
  endif()
  set(cuda_standards "")
  set(cxx_standards "")
  set(separable "")
  list(FILTER libraries INCLUDE REGEX "^[A-Za-z0-9_.:+-]+$")
  foreach(library IN LISTS libraries ITEMS ${target})
    # A name that is no target, such as `m`, has no properties.
    set(property "$<$<TARGET_EXISTS:${library}>:$<TARGET_PROPERTY:$<IF:$<TARGET_EXISTS:${library}>,${library},${target}>")
    list(APPEND cuda_standards "${property},CUDA_STANDARD>>")
    list(APPEND cxx_standards "${property},CXX_STANDARD>>")
    list(APPEND separable "${property},CUDA_SEPARABLE_COMPILATION>>")
  endforeach()
  get_directory_property(definitions COMPILE_DEFINITIONS)
  file(GENERATE OUTPUT "$<TARGET_FILE:${target}>.cmake" CONTENT
"set(source [==[${source}]==])
set(xml [==[${xml}]==])
set(includes [==[$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>]==])
set(definitions [==[${definitions};$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>]==])
set(options [==[${options}]==])
set(features [==[$<TARGET_PROPERTY:${target},COMPILE_FEATURES>]==])
set(cuda_standards [==[${cuda_standards}]==])
set(cxx_standards [==[${cxx_standards}]==])
set(separable [==[${separable}]==])
set(toolchain_libraries [==[${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES}]==])
set(toolchain_folders [==[${CMAKE_${language}_IMPLICIT_INCLUDE_DIRECTORIES};${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES};${CMAKE_${language}_IMPLICIT_LINK_DIRECTORIES}]==])
" CONDITION "$<COMPILE_LANGUAGE:${language}>" TARGET ${target})
endfunction()

function(warpcheck_add_case source)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;XML" "LINK;FLAGS;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "Usage: warpcheck_add_case(SOURCE.cu [NAME name] [XML file] [LINK target...] [FLAGS flag-set...] "
                        "[OPTIONS option...]), not '${ARGV}'")
  endif()
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  if(NOT DEFINED arg_NAME)
    cmake_path(GET source STEM LAST_ONLY arg_NAME)
  endif()
  if(NOT DEFINED arg_XML)
    cmake_path(REPLACE_EXTENSION source LAST_ONLY .xml OUTPUT_VARIABLE arg_XML)
  endif()
  cmake_path(ABSOLUTE_PATH arg_XML NORMALIZE)
  if(NOT EXISTS "${source}")
    message(FATAL_ERROR "warpcheck_add_case: ${source} does not exist")
  endif()

  string(MAKE_C_IDENTIFIER "warpcheck_${arg_NAME}" target)
  # A target must have a file, and CMake would compile the source itself.
  add_executable(${target} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  target_link_libraries(${target} PRIVATE ${arg_LINK})
  # The flag set chooses the options, and so the directory's own are dropped.
  set_target_properties(${target} PROPERTIES
    LINKER_LANGUAGE WARPCHECK OUTPUT_NAME "${arg_NAME}" SUFFIX .warpcheck COMPILE_OPTIONS ""
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/warpcheck" CUDA_RESOLVE_DEVICE_SYMBOLS OFF
    LINK_DEPENDS "$<TARGET_FILE:${target}>.cmake")
  _warpcheck_describe(${target} "${source}" "${arg_XML}" "${arg_LINK}")

  list(TRANSFORM arg_FLAGS PREPEND --flags=)
  if(NOT ";${arg_OPTIONS}" MATCHES ";--(toolchain|nvcc)")
    if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
      list(APPEND arg_OPTIONS --nvcc "${CMAKE_CUDA_COMPILER}")
    endif()
    if(CMAKE_CUDA_HOST_COMPILER AND NOT ";${arg_OPTIONS}" MATCHES ";--host-compiler")
      list(APPEND arg_OPTIONS --host-compiler "${CMAKE_CUDA_HOST_COMPILER}")
    endif()
  endif()
  add_test(NAME "${arg_NAME}" COMMAND warpcheck::warpcheck run "$<TARGET_FILE:${target}>"
           --out "$<TARGET_FILE_DIR:${target}>/${arg_NAME}-results" ${arg_FLAGS} ${arg_OPTIONS})
  set_tests_properties("${arg_NAME}" PROPERTIES LABELS warpcheck)
  if(NOT WARPCHECK_REQUIRE_GPU)
    # Only a GPU that is absent or hidden. One that is broken fails the test.
    set_tests_properties("${arg_NAME}" PROPERTIES SKIP_REGULAR_EXPRESSION
      "^warpcheck: no usable GPU: (nvidia-smi is not on PATH|nvidia-smi lists no GPU: No devices|CUDA_VISIBLE_DEVICES)")
  endif()
endfunction()
