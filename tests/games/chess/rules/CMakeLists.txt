madang_tests(USES chess_notation)
