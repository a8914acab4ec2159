madang_tests(USES engine_gfx lib::sdl)
