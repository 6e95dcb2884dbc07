coil_module(arena USES coil_engine)
add_subdirectory(bots)
