madang_tests(RUNS_PROGRAM USES calculator chess support_stage lib::sdl_image)
