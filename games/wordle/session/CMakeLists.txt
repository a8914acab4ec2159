madang_layer(UNITY USES engine_session wordle_book)
