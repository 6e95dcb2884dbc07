coil_module(server/base USES Boost::json fmt::fmt Threads::Threads)
target_link_libraries(coil_server_base PRIVATE ICU::uc PkgConfig::sodium)
