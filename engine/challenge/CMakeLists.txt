madang_layer(UNITY USES engine_core)
