madang_layer(USES baseball_rules)
