// What is said of relays and of rooms' links.
#pragma once

#include "engine/core/language.hpp"
#include "engine/net/room.hpp"

namespace madang {

inline constexpr Phrase kRelay{"Relay", "중계 서버"};
inline constexpr Phrase kNoRelayAddress{
    "A relay's address starts with https://, as in https://ntfy.example.org.",
    "중계 서버 주소는 https://ntfy.example.org처럼 https://로 시작해야 합니다.",
    "중계 서버 주소는 https://ntfy.example.org처럼 https://로 시작해야 해요."};
inline constexpr Phrase kNewerLink{"This link needs a newer Madang.",
                                   "이 링크를 열려면 마당을 업데이트해야 합니다.",
                                   "이 링크를 열려면 마당을 업데이트해야 해요."};

[[nodiscard]] std::string describe(net::LinkFault fault, Language language);
// A sentence about the relay at `address`.
[[nodiscard]] std::string describe(net::Reach reach, std::string_view address, Language language);
// For one who has given up waiting.
[[nodiscard]] std::string why_stalled(const net::Room& room, Language language);

}  // namespace madang
