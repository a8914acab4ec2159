madang_layer(USES chess_rules)
