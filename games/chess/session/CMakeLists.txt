madang_layer(UNITY USES chess_insights chess_match engine_session)
