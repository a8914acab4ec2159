madang_layer(UNITY USES engine_store wordle_book)
