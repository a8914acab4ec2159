# Programs look for `assets` beside themselves. In the build tree that is a folder of links to the
# sources, with copies of the system's fonts.

set(MADANG_ASSET_DIR "${PROJECT_BINARY_DIR}/assets")
set(MADANG_ASSET_FOLDERS chess notices sounds sprites words)
file(MAKE_DIRECTORY "${MADANG_ASSET_DIR}/fonts")

foreach(folder IN LISTS MADANG_ASSET_FOLDERS)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets/${folder}" "${MADANG_ASSET_DIR}/${folder}"
        SYMBOLIC)
endforeach()

set(MADANG_FONT_DIRS "" CACHE STRING "More folders in which to look for the fonts")
foreach(font Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf NanumSquareR.ttf NanumSquareB.ttf
        NanumBarunGothic.ttf Symbola_hint.ttf)
    find_file(MADANG_FONT_${font} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS ${MADANG_FONT_DIRS} /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/nanum truetype/ancient-scripts inter nanum OTF TTF)
    configure_file("${MADANG_FONT_${font}}" "${MADANG_ASSET_DIR}/fonts/${font}" COPYONLY)
endforeach()
