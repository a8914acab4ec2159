madang_layer(UNITY USES engine_core PRIVATE lib::sdl lib::sdl_ttf lib::sdl_image)
