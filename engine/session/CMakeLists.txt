madang_layer(USES engine_store)
