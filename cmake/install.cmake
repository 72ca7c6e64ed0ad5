include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gabarito)
install(TARGETS gabarito EXPORT targets)
install(DIRECTORY include/gabarito DESTINATION include)
install(EXPORT targets NAMESPACE gabarito:: FILE gabarito-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(gabarito-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gabarito-config.cmake ${PROJECT_BINARY_DIR}/gabarito-config-version.cmake
  DESTINATION ${package_dir})

if(GABARITO_PROGRAM)
  install(TARGETS gabarito_program)
  install(FILES docs/gabarito.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES scripts/completion.bash RENAME gabarito
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES README.md README.pt-BR.md CHANGELOG.md LICENSE TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC PATTERN gabarito.1 EXCLUDE PATTERN mine.cpp EXCLUDE)
  file(REAL_PATH examples/mine.cpp mine)  # a link into src/
  install(FILES ${mine} RENAME mine.cpp DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gabarito authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, bubblewrap")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, bash-completion")
include(CPack)
