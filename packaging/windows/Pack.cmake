# Makes the folder `madang`, and from it PACKAGE.zip and PACKAGE-setup.exe.
#
# Run with -DBUILD=<the build folder> -DVERSION=<1.2.3> -DPACKAGE=<path without its ending>.
cmake_minimum_required(VERSION 3.22)

cmake_path(GET PACKAGE PARENT_PATH packages)
set(folder "${packages}/madang")
file(REMOVE_RECURSE "${folder}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${folder}" --strip
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${PACKAGE}.zip" --format=zip madang
    WORKING_DIRECTORY "${packages}" COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file, since the folder may hold the player's own too. Backwards, a
# folder comes after all that is in it.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${folder}" "${folder}/*")
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" name "${entry}")
    if(IS_DIRECTORY "${folder}/${entry}")
        string(APPEND removals "RMDir \"$INSTDIR\\${name}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${name}\"\n")
    endif()
endforeach()
file(WRITE "${BUILD}/resources/removals.nsh" "${removals}")

# makensis needs a UTF-8 locale for the paths.
execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${VERSION} -DFOLDER=${folder}
    -DRESOURCES=${BUILD}/resources -DSETUP=${PACKAGE}-setup.exe
    "${CMAKE_CURRENT_LIST_DIR}/installer.nsi" COMMAND_ERROR_IS_FATAL ANY)
