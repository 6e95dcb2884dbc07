coil_module(engine)
add_library(coil::engine ALIAS coil_engine)

target_compile_features(coil_engine PUBLIC cxx_std_20)
# Fused multiply-adds round differently from machine to machine, which would desync the clients.
target_compile_options(coil_engine PUBLIC -ffp-contract=off)

# The package `coil`. Only `cmake --install BUILD --component engine` installs it.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/coil)
set(in_package COMPONENT engine EXCLUDE_FROM_ALL)
set_target_properties(coil_engine PROPERTIES EXPORT_NAME engine)
write_basic_package_version_file(coil-config-version.cmake COMPATIBILITY SameMinorVersion)

install(TARGETS coil_engine EXPORT coil ARCHIVE ${in_package}
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coil)
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coil/engine ${in_package}
  FILES_MATCHING PATTERN *.hpp)
install(EXPORT coil NAMESPACE coil:: FILE coil-config.cmake DESTINATION ${package_dir}
  ${in_package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coil-config-version.cmake DESTINATION ${package_dir}
  ${in_package})
