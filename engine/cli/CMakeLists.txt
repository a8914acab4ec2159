madang_layer(UNITY USES engine_core PRIVATE lib::cli11)
