madang_tests(RUNS_PROGRAM USES calculator chess support_stage PkgConfig::sdl_image)
