madang_tool(USES engine_store)
