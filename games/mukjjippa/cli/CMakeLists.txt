madang_layer(USES mukjjippa_text engine_cli)
