# The server with another simulation version, for the tests of upgrades. It reuses coil's objects.
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
add_executable(coil_other_simulation other_simulation.cpp $<TARGET_OBJECTS:coil>)
target_link_libraries(coil_other_simulation PRIVATE $<TARGET_PROPERTY:coil,LINK_LIBRARIES>)
target_link_options(coil_other_simulation PRIVATE LINKER:--wrap=_ZN4coil5arena13simulation_idEv)
add_dependencies(coil_other_simulation coil)
