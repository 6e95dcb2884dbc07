# coil_embed_web(TARGET FOLDER) puts the files below FOLDER into the program TARGET.
#
# The files' names change with their contents, so the folder is listed on every build. The source
# is only written, and so only compiled, when something in it has changed.
function(coil_embed_web target folder)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_web_files.cpp)
  add_custom_target(${target}_web_files
    COMMAND ${CMAKE_COMMAND} -D folder=${folder} -D source=${source}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_web.cmake
    BYPRODUCTS ${source}
    COMMENT "Listing the web client's files"
    VERBATIM)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
