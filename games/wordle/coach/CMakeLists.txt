madang_layer(USES wordle_rules)
# Honours `#pragma omp simd` and links no OpenMP library.
target_compile_options(wordle_coach PRIVATE -fopenmp-simd)
