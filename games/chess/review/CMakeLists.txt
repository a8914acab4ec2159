madang_layer(UNITY USES chess_outside chess_text)
