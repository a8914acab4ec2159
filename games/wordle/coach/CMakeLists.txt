madang_layer(UNITY USES wordle_rules engine_core)
# Honours `#pragma omp simd` and links no OpenMP library.
target_compile_options(wordle_coach PRIVATE -fopenmp-simd)
set_target_properties(wordle_coach PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)  # Made without it.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    # Sanitizers keep some of those loops from being vectorised, which is no fault.
    target_compile_options(wordle_coach PRIVATE -Wno-pass-failed)
endif()
