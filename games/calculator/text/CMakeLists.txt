madang_layer(UNITY USES calculator_rules)
