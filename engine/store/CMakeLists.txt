madang_layer(UNITY USES engine_core PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)
