coil_module(server/words USES coil_server_base coil_protocol)
target_link_libraries(coil_server_words PRIVATE ICU::i18n ICU::uc)
