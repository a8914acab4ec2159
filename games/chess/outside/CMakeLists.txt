madang_layer(USES chess_ai chess_notation engine_core)
