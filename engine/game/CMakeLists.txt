madang_layer(UNITY USES engine_cli engine_session engine_store engine_ui)
