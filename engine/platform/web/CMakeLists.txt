madang_layer(UNITY PRIVATE engine_core engine_platform lib::sdl embind)
