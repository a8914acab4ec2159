if(NOT WIN32)
    return()
endif()
madang_tests(RUNS_PROGRAM USES engine_store)
add_dependencies(windows_tests windows_puppet)

add_test(NAME windows_journey COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/journey.py"
    "${MADANG_PACKAGE}" "${PROJECT_BINARY_DIR}/windows_puppet.exe")
set_tests_properties(windows_journey PROPERTIES TIMEOUT 900 RUN_SERIAL ON)
