madang_layer(UNITY USES engine_challenge wordle_book wordle_coach)
