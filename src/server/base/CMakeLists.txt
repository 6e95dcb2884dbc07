find_package(TBB REQUIRED)

coil_module(server/base USES coil_engine Boost::json fmt::fmt Threads::Threads)
target_link_libraries(coil_server_base PRIVATE ICU::uc PkgConfig::sodium TBB::tbb)
