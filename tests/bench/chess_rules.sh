#!/bin/bash
# Perft beside Stockfish, and PGN conversion beside pgn-extract.
# The games are real ones from $MADANG_DATA, repeated; without it they are two classics.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

count_nodes() {
    measure "$1" 5 "${@:2}"
    sed -n 's/^Nodes/    &/p' "$work/output"
}

compare_perft() {
    local name=$1 depth=$2 fen=$3
    printf 'position fen %s\ngo perft %d\nquit\n' "$fen" "$depth" >"$work/input"
    count_nodes "perft $depth, $name: madang" "$madang" chess perft "$depth" --fen "$fen"
    count_nodes "perft $depth, $name: stockfish" stockfish
}

classics() {
    cat <<'PGN'
[Event "Paris"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0

[Event "London"]
[Result "1-0"]

1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 b5 5. Bxb5 Nf6 6. Nf3 Qh6 7. d3 Nh5 8. Nh4 Qg5 9. Nf5 c6
10. g4 Nf6 11. Rg1 cxb5 12. h4 Qg6 13. h5 Qg5 14. Qf3 Ng8 15. Bxf4 Qf6 16. Nc3 Bc5 17. Nd5 Qxb2
18. Bd6 Bxg1 19. e5 Qxa1+ 20. Ke2 Na6 21. Nxg7+ Kd8 22. Qf6+ Nxf6 23. Be7# 1-0
PGN
}

compare_pgn() {
    local games=$1
    local sample=${PGN_SAMPLE:-$data/chess/pgn/twic-232.pgn}
    if [ -f "$sample" ]; then cat "$sample"; else classics; fi | awk -v wanted="$games" '
        /^\[Event / { count++ }
        { game[count] = game[count] $0 "\n" }
        END { for (i = 0; i < wanted; i++) print game[i % count + 1] }' >"$work/games.pgn"
    measure "pgn, $games games: madang" 1 "$madang" chess pgn "$work/games.pgn"
    measure "pgn, $games games: pgn-extract" 1 pgn-extract --quiet "$work/games.pgn"
}

start='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
compare_perft 'start-up alone' 1 "$start"
compare_perft start 6 "$start"
compare_perft Kiwipete 5 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'
compare_pgn 5000
compare_pgn 50000
