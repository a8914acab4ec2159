madang_layer(USES chess_rules engine_core PRIVATE chess_notation)

# The evaluation is mostly counting bits. Every x86-64 processor since 2008 has the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(chess_ai PRIVATE -mpopcnt)
endif()
