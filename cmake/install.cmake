# What `cmake --install` and CPack lay down.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/fewest)
set_target_properties(fewest_engine PROPERTIES EXPORT_NAME fewest)
install(TARGETS fewest_engine EXPORT fewest INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT fewest NAMESPACE fewest:: FILE fewest-targets.cmake DESTINATION ${package_folder})
install(DIRECTORY include/fewest TYPE INCLUDE)
install(FILES ${FEWEST_SINGLE_HEADER} DESTINATION ${CMAKE_INSTALL_DATADIR}/fewest)
write_basic_package_version_file(fewest-config-version.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/fewest-config.cmake ${PROJECT_BINARY_DIR}/fewest-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(FEWEST_COMMAND)
  add_custom_command(OUTPUT fewest.1
                     COMMAND ${CMAKE_COMMAND} -DFEWEST=$<TARGET_FILE:fewest> -DPAGE=fewest.1
                             -P ${PROJECT_SOURCE_DIR}/cmake/man_page.cmake
                     DEPENDS fewest cmake/man_page.cmake VERBATIM)
  add_custom_target(man_page ALL DEPENDS fewest.1)
  install(TARGETS fewest)
  install(FILES ${PROJECT_BINARY_DIR}/fewest.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The fewest authors")
set(CPACK_PACKAGE_DESCRIPTION "An exact solver and checker for key-and-door mazes, water jugs and
PuzzleScript games, an offline judge, and a header-only C++20 search engine.")
set(CPACK_PACKAGE_FILE_NAME fewest-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_STRIP_FILES ON)
if(FEWEST_COMMAND AND NOT FEWEST_STATIC_FLAGS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
