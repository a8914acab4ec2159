madang_layer(USES chess_outside chess_text)
