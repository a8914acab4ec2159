madang_layer(USES mukjjippa_ai)
