madang_layer(USES chess_notation engine_store)
