# madang.exe's icon, manifest and version, and the folder that `cmake --install` makes of it all.

enable_language(RC)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/resources")

# Windows picks the size that suits the monitor's scale. Only the largest may be a PNG.
set(drawing "${PROJECT_SOURCE_DIR}/assets/sprites/icon.svg")
set(pictures "")
foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT "${made}/${size}.png" DEPENDS "${drawing}" VERBATIM
        COMMAND rsvg-convert --width ${size} --output "${made}/${size}.png" "${drawing}")
    list(APPEND pictures "${made}/${size}.png")
endforeach()
list(TRANSFORM pictures PREPEND --raw= AT -1 OUTPUT_VARIABLE parts)
add_custom_command(OUTPUT "${made}/madang.ico" DEPENDS ${pictures} VERBATIM
    COMMAND icotool --create --output "${made}/madang.ico" ${parts})

# The side of the installer's last page, which must be a BMP.
add_custom_command(OUTPUT "${made}/side.bmp" DEPENDS "${drawing}" VERBATIM
    COMMAND rsvg-convert --page-width 328 --page-height 628 --left 68 --top 120 --width 192
        --background-color "#fff6e4" "${drawing}" | pngtopnm | ppmtobmp -quiet -bpp 24
        > "${made}/side.bmp")

configure_file("${here}/madang.manifest" "${made}/madang.manifest" @ONLY)
configure_file("${here}/madang.rc" "${made}/madang.rc" @ONLY)
set_source_files_properties("${made}/madang.rc" PROPERTIES
    OBJECT_DEPENDS "${made}/madang.ico;${made}/madang.manifest")
add_library(resources OBJECT "${made}/madang.rc")

target_link_libraries(madang PRIVATE resources)
set_target_properties(madang PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(madang madang_terminal)

install(TARGETS madang madang_terminal DESTINATION .)
install(DIRECTORY "${MADANG_ASSET_DIR}/fonts" assets/notices assets/sounds assets/sprites
    assets/chess assets/words DESTINATION assets PATTERN "*.py" EXCLUDE PATTERN __pycache__ EXCLUDE
    PATTERN source EXCLUDE)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
# Its start-up code and threads are linked in.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION . RENAME LICENSE-MinGW.txt)

set(MADANG_PACKAGES "${PROJECT_BINARY_DIR}/packages" CACHE PATH "Where `packages` puts them")
set(MADANG_PACKAGE "${MADANG_PACKAGES}/madang-${PROJECT_VERSION}-windows")
file(GLOB_RECURSE packed CONFIGURE_DEPENDS assets/*.txt assets/*.csv assets/*.svg assets/*.wav "${here}/*")
add_custom_command(OUTPUT "${MADANG_PACKAGE}.zip" "${MADANG_PACKAGE}-setup.exe"
    DEPENDS madang madang_terminal LICENSE "${made}/side.bmp" ${packed}
    COMMENT "Making the zip and the installer" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
        -DPACKAGE=${MADANG_PACKAGE} -P "${here}/Pack.cmake")
add_custom_target(packages DEPENDS "${MADANG_PACKAGE}.zip")
