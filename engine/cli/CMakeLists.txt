madang_layer(USES engine_core PRIVATE CLI11::CLI11)
