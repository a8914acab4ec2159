if(WIN32)
    madang_tool(USES engine_store)
endif()
