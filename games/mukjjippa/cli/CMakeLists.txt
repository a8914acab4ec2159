madang_layer(UNITY USES mukjjippa_text engine_cli)
