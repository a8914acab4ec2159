# Windows 10, in UTF-16, and without the min and max macros.
add_compile_definitions(_WIN32_WINNT=0x0A00 UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
# GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
# No DLL to ship, and a stack as deep as Linux's.
add_link_options(-static LINKER:--gc-sections LINKER:--stack,8388608)

set(Iconv_INCLUDE_DIR "${MADANG_LIBRARIES}/include")
set(Iconv_LIBRARY "${MADANG_LIBRARIES}/lib/libiconv.a")
# MinGW's g++ 12 raises this inside std::string_view on correct code.
add_compile_options(-Wno-stringop-overread)
# Without futexes, libstdc++ 12's own semaphore can miss its wake-up (GCC bug 106183), and a
# std::stop_callback that is dropped while it runs then waits for ever.
add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
