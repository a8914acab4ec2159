madang_tests(USES engine_app lib::sdl)
