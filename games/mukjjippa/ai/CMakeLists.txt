madang_layer(USES mukjjippa_rules)
