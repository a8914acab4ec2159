madang_layer(UNITY USES mukjjippa_ai engine_session)
