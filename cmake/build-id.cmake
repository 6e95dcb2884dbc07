# Writes OUTPUT, which defines protocol::build_id() as a hash of the files in SOURCES.
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 id "${hashes}")
string(SUBSTRING ${id} 0 8 id)
file(WRITE ${OUTPUT} "#include \"protocol/client_messages.hpp\"
std::uint32_t coil::protocol::build_id() { return 0x${id}; }
")
