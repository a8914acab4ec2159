madang_tests(USES engine_gfx PkgConfig::sdl)
