madang_layer(UNITY USES engine_core PRIVATE CLI11::CLI11)
