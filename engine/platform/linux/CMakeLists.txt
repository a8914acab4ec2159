madang_layer(UNITY PRIVATE engine_core engine_platform PkgConfig::sdl ${CMAKE_DL_LIBS})

file(RELATIVE_PATH installed_assets
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/madang")
target_compile_definitions(engine_platform_linux
    PRIVATE "MADANG_INSTALLED_ASSETS=\"${installed_assets}\"")
