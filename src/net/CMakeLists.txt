find_package(PkgConfig REQUIRED)
pkg_check_modules(uring REQUIRED IMPORTED_TARGET liburing)

coil_module(net USES coil_engine)
target_link_libraries(coil_net PRIVATE PkgConfig::uring)
