madang_layer(USES engine_core PRIVATE PkgConfig::sdl PkgConfig::sdl_ttf PkgConfig::sdl_image)
