#include "games/common/relay/wording.hpp"

namespace madang {

std::string describe(net::LinkFault fault, Language language) {
    switch (fault) {
    case net::LinkFault::NoLink:
        return tr(language, {"There is no Madang link in this.", "마당 링크가 들어 있지 않습니다.",
                             "마당 링크가 들어 있지 않아요."});
    case net::LinkFault::Damaged:
        return tr(language, {"This link was cut short or changed. Copy all of it again.",
                             "링크가 잘렸거나 바뀌었습니다. 끝까지 다시 복사해 주세요.",
                             "링크가 잘렸거나 바뀌었어요. 끝까지 다시 복사해 주세요."});
    case net::LinkFault::UnsafeRelay: break;
    }
    return tr(language, {"This link's relay does not use https, so Madang will not contact it.",
                         "이 링크의 중계 서버는 https를 쓰지 않아 연결하지 않습니다.",
                         "이 링크의 중계 서버는 https를 쓰지 않아서 연결할 수 없어요."});
}

std::string describe(net::Reach reach, std::string_view address, Language language) {
    const auto say = [&](Phrase phrase) { return tr(language, phrase, net::relay_name(address)); };
    switch (reach) {
    case net::Reach::Reached:
        return say({"Connected to {}.", "{}에 연결되었습니다.", "{}에 연결됐어요."});
    case net::Reach::Connecting:
        return say({"Connecting to {}…", "{}에 연결하는 중입니다…", "{}에 연결하고 있어요…"});
    case net::Reach::Limited:
        return say({"{} has had too many messages from here, and asks us to wait.",
                    "{}에 보낸 메시지가 너무 많아 기다려야 합니다.",
                    "{}에 보낸 메시지가 너무 많아서 기다리고 있어요."});
    case net::Reach::Unreachable:
        return say({"Cannot reach {}.", "{}에 연결할 수 없습니다.", "{}에 연결할 수 없어요."});
    case net::Reach::Refused:
        return say({"{} does not answer as an open ntfy relay.",
                    "{}에서 공개된 ntfy 중계 서버가 응답하지 않습니다.",
                    "{}에서 공개된 ntfy 중계 서버가 응답하지 않아요."});
    case net::Reach::Unavailable:
        return say({"To reach {}, install libcurl.", "{}에 연결하려면 libcurl을 설치해야 합니다.",
                    "{}에 연결하려면 libcurl을 설치해 주세요."});
    case net::Reach::Unasked: break;
    }
    return say({"You have not agreed to contact {}.", "{} 연결을 아직 허락하지 않았습니다.",
                "{} 연결을 아직 허락하지 않았어요."});
}

std::string why_stalled(const net::Room& room, Language language) {
    const bool is_silent = room.reach() <= net::Reach::Connecting;
    return describe(is_silent ? net::Reach::Unreachable : room.reach(), room.link().relay,
                    language);
}

}  // namespace madang
