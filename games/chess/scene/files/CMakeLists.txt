madang_layer(UNITY USES chess_text engine_ui PRIVATE PkgConfig::utf8proc)
