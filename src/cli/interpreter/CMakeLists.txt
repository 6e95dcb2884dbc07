find_package(wabt REQUIRED)

coil_module(cli/interpreter)
target_link_libraries(coil_cli_interpreter PRIVATE wabt::wabt)
# g++ does not take the headers of Debian 12's wabt as C++20.
set_target_properties(coil_cli_interpreter PROPERTIES CXX_STANDARD 17)
