madang_layer(UNITY USES wordle_book wordle_coach)
