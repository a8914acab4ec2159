madang_layer(UNITY USES wordle_rules)
