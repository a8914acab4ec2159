# `cmake --install`, and a .deb and a tarball through CPack. The program finds its assets relative to
# itself, so the installed tree can be moved.

set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS madang)
install(DIRECTORY "${MADANG_ASSET_DIR}/fonts" DESTINATION "${data}/madang")
install(DIRECTORY assets/notices assets/sounds assets/sprites DESTINATION "${data}/madang"
    PATTERN "*.py" EXCLUDE)
install(FILES assets/words/words.txt assets/words/guesses.txt assets/words/meanings.txt
    DESTINATION "${data}/madang/words")

install(FILES packaging/madang.desktop packaging/madang-pgn.desktop
    DESTINATION "${data}/applications")
install(FILES packaging/madang.metainfo.xml DESTINATION "${data}/metainfo"
    RENAME games.madang.Madang.metainfo.xml)
install(FILES assets/sprites/icon.svg DESTINATION "${data}/icons/hicolor/scalable/apps"
    RENAME madang.svg)
install(FILES packaging/madang.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Madang contributors")
set(CPACK_PACKAGE_DESCRIPTION "Wordle, chess, number baseball, muk-jji-ppa and a string calculator,
in Korean and English. It works offline, saves every move and coaches you.")
set(CPACK_PACKAGE_FILE_NAME "madang-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded on the first sound, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libsdl2-mixer-2.0-0)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "stockfish, zenity | kdialog")
include(CPack)
