// The chess sites that games are fetched from, their names for players, and their links.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/language.hpp"

namespace madang::chess {

enum class ChessSite : std::uint8_t { Lichess, ChessCom };

// "lichess" or "chess.com".
std::string site_name(ChessSite site);

// What was typed, without an "@" or the address of a profile. Empty if no site allows such a name.
std::string account_name(std::string_view typed);
inline constexpr Phrase kNoAccountName{"A name has 2 to 30 letters, digits, - or _.",
                                       "아이디는 영문, 숫자, -, _로 된 2~30자입니다.",
                                       "아이디는 영문, 숫자, -, _로 된 2~30자예요."};

struct LichessLink {
    std::string id;  // Of a study's chapter, "STUDY/CHAPTER".
    bool is_study = false;
    bool from_black = false;
    std::optional<int> ply{};
};

// A link to a game or a study, alone or in a short message.
std::optional<LichessLink> lichess_link_in(std::string_view text);

}  // namespace madang::chess
