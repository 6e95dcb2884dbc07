find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uring REQUIRED IMPORTED_TARGET liburing)

coil_module(net USES coil_engine OpenSSL::SSL)
target_link_libraries(coil_net PRIVATE PkgConfig::uring)
