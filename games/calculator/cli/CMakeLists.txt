madang_layer(USES engine_cli PRIVATE calculator_text)
