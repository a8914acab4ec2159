madang_layer(USES engine_core engine_gfx engine_store
    PRIVATE PkgConfig::sdl PkgConfig::sdl_image PkgConfig::sdl_mixer)
