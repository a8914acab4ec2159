madang_tests(USES engine_app PkgConfig::sdl)
