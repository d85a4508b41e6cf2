# What is installed beside the program, and the packages that CPack makes: `barylab`, and `libbarylab-dev`
# for Barylab::core.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(here ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS barylab)
install(FILES README.md README.zh_CN.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/barylab)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/barylab)

set(CPACK_PACKAGE_NAME barylab)
set(CPACK_PACKAGE_CONTACT "The Barylab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "lessons on the geometry of computer graphics")
set(CPACK_STRIP_FILES ON)

if(WIN32)
    # Not yet run. Qt's libraries and plug-ins come from windeployqt, and the others from what the program loads.
    find_program(WINDEPLOYQT NAMES windeployqt6 windeployqt REQUIRED)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH toolchain)
    install(CODE "
        set(bin \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")
        execute_process(COMMAND \"${WINDEPLOYQT}\" \"\${bin}/barylab.exe\" COMMAND_ERROR_IS_FATAL ANY)
        file(GLOB plugins \"\${bin}/*/*.dll\")
        file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"\${bin}/barylab.exe\" MODULES \${plugins}
            DIRECTORIES \"${toolchain}\" RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice
            PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32)
        file(COPY \${libraries} DESTINATION \"\${bin}\")")
    set(CPACK_GENERATOR ZIP)
    set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Barylab;program;/")
else()
    install(FILES ${here}/barylab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${here}/barylab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${here}/barylab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES resources/icons/barylab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME barylab)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
        "fonts-inter, fonts-stix, fonts-noto-cjk, fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ffmpeg)
    set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Drag a figure, and follow any number back through the code that drew it.")
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libbarylab-dev)
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libeigen3-dev, libtbb-dev, libhwy-dev")
    set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The algorithms of Barylab, as the CMake target Barylab::core.")
endif()
include(CPack)
