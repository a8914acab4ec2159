madang_tests(USES chess_motifs chess_notation)
