cmake_minimum_required(VERSION 3.22)
project(madang VERSION 1.0.0 DESCRIPTION "Five thinking games for the desktop" LANGUAGES C CXX)

option(MADANG_TESTS "Build the tests when their libraries are installed" ON)
option(MADANG_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(MADANG_SANITIZE "" CACHE STRING "Sanitizers, for example address,undefined or thread")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Compiler)
include(Libraries)
include(Layers)
include(Assets)

madang_add_folders(engine)
madang_add_folders(games)
madang_add_folders(tools)
madang_check_includes(madang)
include(Packaging)

if(MADANG_TESTS)
    include(Testing)
endif()
