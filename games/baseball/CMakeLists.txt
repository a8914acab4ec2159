madang_layer(USES baseball_scene baseball_cli)
