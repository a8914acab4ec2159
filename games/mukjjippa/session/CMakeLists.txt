madang_layer(USES mukjjippa_ai engine_store)
