madang_layer(UNITY USES baseball_coach baseball_text engine_cli)
