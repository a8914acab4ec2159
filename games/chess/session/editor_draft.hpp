// The position that was edited last, kept between launches.
#pragma once

#include "engine/store/store.hpp"
#include "games/chess/notation/fen.hpp"

namespace madang::chess {

inline constexpr const char* kDraftSetting = "chess.editor_draft";

inline auto read_draft(const Store& store) {
    return parse_setup(store.setting(kDraftSetting).value_or(""));
}

inline void keep_draft(Store& store, const Setup& setup) {
    store.set_setting(kDraftSetting, to_fen(setup));
}

}  // namespace madang::chess
