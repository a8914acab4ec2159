#include "games/common/relay/options.hpp"

#include "engine/core/unicode.hpp"
#include "games/common/relay/wording.hpp"

namespace madang {

Option relay_option() {
    return {.name = "--relay",
            .value = "URL",
            .help = {"The ntfy server for new rooms, in place of the setting",
                     "새 방을 열 ntfy 중계 서버 (저장된 설정 대신 사용)"}};
}

std::optional<std::string> relay_fault(const Arguments& arguments, Language language) {
    const auto given = arguments.text("--relay");
    if (!given || net::relay_address(*given)) return std::nullopt;
    return fmt::format("--relay '{}': {}", printable(*given), tr(language, kNoRelayAddress));
}

void heed_relay_option(net::Rooms& rooms, const Arguments& arguments) {
    if (const auto address = net::relay_address(arguments.text("--relay").value_or("")))
        rooms.use_relay_for_now(*address);
}

tl::expected<net::RoomLink, std::string> new_room(const Invocation& call, net::Rooms& rooms,
                                                  char kind) {
    heed_relay_option(rooms, call.arguments);
    if (!rooms.relay().empty()) return rooms.new_link(kind);
    return tl::unexpected(call.console.tr(
        {"No relay is chosen. Give --relay URL, or choose one in the settings. The public {} is "
         "free, takes 250 messages a day and keeps them 12 hours.",
         "중계 서버가 정해지지 않았습니다. --relay URL을 지정하거나 설정에서 골라 주세요. 공개 "
         "서버 {}는 무료이며, 메시지를 하루 250개까지 받아 12시간 보관합니다."},
        net::kPublicRelay));
}

}  // namespace madang
