madang_layer(UNITY USES engine_core PRIVATE PkgConfig::sdl PkgConfig::sdl_ttf PkgConfig::sdl_image)
