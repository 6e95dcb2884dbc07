# Libraries that several folders use. A folder finds the others that it needs itself.
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# Calls that take an error_code then do not also return it.
add_compile_definitions(BOOST_ASIO_NO_DEPRECATED)
# The server is mostly other libraries' templates, and compiles twice as fast this way.
if(COIL_QUICK_BUILD)
  add_compile_options(-O0)
endif()

# A folder can use only those that come before it.
foreach(folder
    base words limits config store json accounts http tls metrics rooms chat saving cluster node
    admin api)
  add_subdirectory(${folder})
endforeach()

# The composition root, which builds the parts and connects them.
add_library(coil_server STATIC server.cpp)
coil_expose_headers(coil_server server)
target_link_libraries(coil_server PUBLIC coil_server_api)
