# The binary looks for its corpus in ../share/warpcheck, so these folders are fixed.
if(WARPCHECK_PORTABLE)
  # DT_RPATH, unlike DT_RUNPATH, wins over the older libstdc++ that a cluster's modules put on LD_LIBRARY_PATH.
  target_link_options(warpcheck PRIVATE LINKER:--disable-new-dtags LINKER:--as-needed)
  set_target_properties(warpcheck PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/warpcheck" INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
  install(TARGETS warpcheck DESTINATION bin RUNTIME_DEPENDENCY_SET needed)
  install(RUNTIME_DEPENDENCY_SET needed DESTINATION lib/warpcheck
          PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|util)\\.so")
else()
  install(TARGETS warpcheck DESTINATION bin)
endif()

# Laid out as in the checkout, so that the manual's links and paths hold.
install(DIRECTORY corpus expected docs examples DESTINATION share/warpcheck USE_SOURCE_PERMISSIONS
        REGEX "/examples/cmake/build" EXCLUDE)
install(DIRECTORY reports DESTINATION share/warpcheck USE_SOURCE_PERMISSIONS OPTIONAL)
install(FILES README.md CHANGELOG.md DESTINATION share/warpcheck)
install(DIRECTORY ci/examples ci/slurm DESTINATION share/warpcheck/ci USE_SOURCE_PERMISSIONS)
install(PROGRAMS ci/nightly DESTINATION share/warpcheck/ci)
install(FILES harness/cli/resources/completion.bash DESTINATION share/bash-completion/completions RENAME warpcheck)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(warpcheck-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/package/warpcheck-config.cmake cmake/package/write-project-file.cmake
              ${PROJECT_BINARY_DIR}/warpcheck-config-version.cmake
        DESTINATION share/cmake/warpcheck)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME warpcheck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_STRIP_FILES ON)
include(CPack)
