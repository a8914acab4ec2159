madang_layer(USES calculator_rules)
