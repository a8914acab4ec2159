madang_layer(UNITY USES engine_game wordle_coach wordle_session wordle_text)
