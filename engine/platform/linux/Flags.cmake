# With libraries of its own, the program asks the system for nothing but glibc.
if(MADANG_LIBRARIES)
    add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections
        # See old_glibc.cpp.
        LINKER:--wrap=arc4random,--undefined=__wrap_arc4random)
endif()
