set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
    # Designated initialisers leave out the fields that keep their defaults.
    -Wno-missing-field-initializers)
if(MADANG_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 raises these inside std::string and std::optional on correct code.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EMSCRIPTEN)
    # libstdc++ 12's stable algorithms call a function that it has itself deprecated.
    add_compile_options(-Wno-deprecated-declarations)
endif()

# Most of a source's cost is the headers and templates that it shares with its neighbours, so a
# target is compiled several sources at a time. More at a time would make one edit slow.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several sources as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 9)

# Screens, commands and sentences spend their time in the layers below them. So they are built at
# -O1, and then more can go in a batch. The plain names are the games' modules and the launcher.
set(MADANG_COLD_LAYERS "^[a-z]+$|_(scene|cli|text|session|live|challenge|relay|group|sites|net)(_|$)")
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
    set(MADANG_COLD_OPTIONS -O1)
endif()

if(MADANG_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    set(MADANG_SANITIZE address,undefined)
endif()
if(MADANG_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    set(MADANG_COLD_OPTIONS "")
    add_compile_options(-fsanitize=${MADANG_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MADANG_SANITIZE})
endif()

find_program(MADANG_CCACHE ccache)
if(MADANG_CCACHE)
    # Without these, nothing that uses a precompiled header is cached.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros "${MADANG_CCACHE}")
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    endif()
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold MADANG_HAS_MOLD)
if(MADANG_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
check_linker_flag(CXX LINKER:--as-needed MADANG_HAS_AS_NEEDED)
if(MADANG_HAS_AS_NEEDED)
    add_link_options(LINKER:--as-needed)
endif()
