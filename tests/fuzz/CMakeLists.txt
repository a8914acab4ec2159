# One libFuzzer target for each parser. To run one:
#   CXX=clang++-19 cmake -B build-fuzz -G Ninja -DMADANG_FUZZ=ON
#   cmake --build build-fuzz --target NAME_fuzz && build-fuzz/NAME_fuzz -max_total_time=120
madang_fuzzer(word_list USES wordle_text)
madang_fuzzer(baseball_move USES baseball_text)
madang_fuzzer(mukjjippa_replay USES mukjjippa_text)
madang_fuzzer(calculator USES calculator_text)
madang_fuzzer(text_decoder USES engine_core)
madang_fuzzer(import USES engine_store)
madang_fuzzer(fen USES chess_notation)
madang_fuzzer(san USES chess_text)
madang_fuzzer(pgn USES chess_text)
madang_fuzzer(uci_output USES chess_review)
madang_fuzzer(chess_uci USES chess_ai)
