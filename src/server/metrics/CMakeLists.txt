pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
coil_module(server/metrics USES coil_server_store)
target_link_libraries(coil_server_metrics PRIVATE PkgConfig::prometheus)
target_compile_definitions(coil_server_metrics PRIVATE COIL_VERSION="${PROJECT_VERSION}")
