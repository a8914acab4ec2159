madang_layer(UNITY USES baseball_rules engine_challenge)
