madang_layer(UNITY USES chess_match chess_school engine_challenge)
