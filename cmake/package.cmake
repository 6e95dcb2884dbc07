# What `cmake --install` puts under a prefix, and the .deb that CPack makes of it.
set(deploy_dir ${PROJECT_SOURCE_DIR}/deploy)

install(TARGETS coil RUNTIME COMPONENT server)
install(PROGRAMS ${deploy_dir}/systemd/coil-domain TYPE BIN COMPONENT server)
# systemd looks under lib even where libraries go to lib64.
install(FILES ${deploy_dir}/systemd/coil.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES ${deploy_dir}/systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME coil.conf
  COMPONENT server)
# Laid out as in the repository, so that the links between the pages hold.
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT server)
install(DIRECTORY docs deploy TYPE DOC COMPONENT server
  PATTERN debian EXCLUDE PATTERN tarball EXCLUDE PATTERN coil-domain EXCLUDE)

# The web client is inside the program, and its libraries' licences ask to go with every copy.
execute_process(COMMAND npm ls --omit=dev --all --parseable
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web OUTPUT_VARIABLE npm_tree ERROR_QUIET)
string(REGEX MATCHALL "node_modules/[^\n]+" npm_folders "${npm_tree}")
foreach(folder IN LISTS npm_folders)
  file(GLOB terms ${PROJECT_SOURCE_DIR}/web/${folder}/[Ll][Ii][Cc][Ee][Nn]*)
  string(REPLACE node_modules/ "" library ${folder})
  install(FILES ${terms} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences/web/${library}
    COMPONENT server)
endforeach()

# wabt is linked into the program, and its licence asks the same.
install(FILES /usr/share/doc/wabt/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences/wabt
  COMPONENT server OPTIONAL)

# Only the .deb has these: dpkg keeps a host's edits, which `cmake --install` would write over.
set(only_in_deb COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${deploy_dir}/systemd/coil.toml DESTINATION /etc/coil ${only_in_deb}
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ)
install(FILES LICENSE TYPE DOC RENAME copyright ${only_in_deb})

set(COIL_PACKAGER "The Coil authors <coil@example.invalid>" CACHE STRING "The .deb's maintainer")

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS
  ${PROJECT_BINARY_DIR} coil server /
  ${PROJECT_BINARY_DIR} coil debian /)
set(CPACK_PACKAGE_CONTACT ${COIL_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer snake arena, played in a browser")
set(CPACK_PACKAGE_DESCRIPTION "One program serves the game, its accounts and its admin console.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Or the packager's umask would decide who can enter /usr/bin.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# lego gets the certificate for a domain.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "ca-certificates, lego, systemd | systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nginx | caddy")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${deploy_dir}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
