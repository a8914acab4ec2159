# The headers here ask; the folder that MADANG_PLATFORM names answers.
madang_layer()
target_link_libraries(engine_platform INTERFACE engine_platform_${MADANG_PLATFORM})
