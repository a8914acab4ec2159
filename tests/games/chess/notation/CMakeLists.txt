madang_tests(USES chess_text)
