madang_layer(UNITY USES engine_challenge engine_core PRIVATE lib::cli11)
