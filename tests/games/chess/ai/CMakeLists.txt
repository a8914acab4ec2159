madang_tests(USES chess_ai chess_notation)
