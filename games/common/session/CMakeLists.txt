madang_layer(UNITY USES engine_cli common_figures)
