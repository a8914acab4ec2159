madang_layer(UNITY USES chess_match chess_review engine_session)
