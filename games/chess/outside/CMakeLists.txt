madang_layer(UNITY USES chess_ai chess_notation engine_core)
