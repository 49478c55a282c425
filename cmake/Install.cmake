# What `cmake --install` and CPack write. The programs look for their data in ../share/brickyard from where they are.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data share/brickyard)
set(extras ${PROJECT_SOURCE_DIR}/cmake/install)

# A build tree has the same layout, so the programs know of only one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${data}/web)
foreach(folder levels schemas)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${data}/${folder} SYMBOLIC)
endforeach()

foreach(program brickyard brickyard-editor brickyard-player)
  if(TARGET ${program})
    install(TARGETS ${program} DESTINATION bin COMPONENT programs)
  endif()
endforeach()
install(TARGETS system-text DESTINATION lib/brickyard COMPONENT programs)
install(DIRECTORY levels schemas ${PROJECT_BINARY_DIR}/${data}/web DESTINATION ${data} COMPONENT programs)
install(FILES ${extras}/brickyard-editor.desktop ${extras}/brickyard-player.desktop DESTINATION share/applications
        COMPONENT programs)
install(FILES ${extras}/brickyard.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT programs)
install(FILES LICENSE DESTINATION share/doc/brickyard RENAME copyright COMPONENT programs)
install(FILES ${extras}/THIRD-PARTY.md DESTINATION share/doc/brickyard COMPONENT programs)
install(DIRECTORY docs/ DESTINATION share/doc/brickyard/manual COMPONENT programs)

# The licences of what is compiled in, as the system that it came from states them.
file(STRINGS ${extras}/THIRD-PARTY.md rows REGEX "`licenses/.+`")
foreach(row IN LISTS rows)
  string(REGEX REPLACE ".*`licenses/(.+)`.*" "\\1" package "${row}")
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} DESTINATION share/doc/brickyard/licenses RENAME ${package} COMPONENT programs)
  endif()
endforeach()

# find_package(Brickyard). Headers hold some of the game's arithmetic, so users must round as we do.
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Brickyard)
set_target_properties(brickyard_core PROPERTIES EXPORT_NAME core)
target_compile_features(brickyard_core INTERFACE cxx_std_20)
target_compile_options(brickyard_core INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
install(TARGETS brickyard_core EXPORT BrickyardTargets COMPONENT library INCLUDES DESTINATION include/brickyard)
install(DIRECTORY core DESTINATION include/brickyard COMPONENT library FILES_MATCHING PATTERN *.hpp)
install(EXPORT BrickyardTargets NAMESPACE Brickyard:: DESTINATION ${config} COMPONENT library)
write_basic_package_version_file(BrickyardConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${extras}/BrickyardConfig.cmake ${PROJECT_BINARY_DIR}/BrickyardConfigVersion.cmake DESTINATION ${config}
        COMPONENT library)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME brickyard)
set(CPACK_PACKAGE_CONTACT "The Brickyard authors")
set(CPACK_PACKAGE_DESCRIPTION "Paint a level, and bots play it a thousand times to say whether it can be cleared,
how long it takes and where it drags. With a player, a command line and a C++ library.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME brickyard-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads GL at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd-data, libexpected-dev, libfmt-dev, libstb-dev, zlib1g-dev")
include(CPack)
