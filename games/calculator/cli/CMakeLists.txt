madang_layer(UNITY USES engine_cli PRIVATE calculator_text)
