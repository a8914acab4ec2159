madang_layer(UNITY USES chess_motifs chess_outside chess_text)
