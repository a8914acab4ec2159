#include "games/common/live/letter.hpp"

#include <fmt/core.h>

#include "engine/core/scan.hpp"

namespace madang::live {
namespace {

// A letter is its signature, its key, "1 host|guest asks|tells COUNT SUM COUNT SUM", and its lines.
constexpr std::string_view kLetterVersion = "1";
constexpr std::size_t kSumDigits = 16;

}  // namespace

std::optional<Mark> Mark::take(std::string_view& text) {
    const auto count = parse_number<std::size_t>(take_until(text, ' '), 0, kLongestLog);
    const std::string_view sum = take_until(text, ' ');
    if (!count || (*count > 0 && (sum.size() != kSumDigits || !net::from_hex(sum))))
        return std::nullopt;
    return *count > 0 ? Mark{*count, std::string(sum)} : Mark{};
}

std::string_view public_part(std::string_view line) {
    return line.substr(0, line.find('\t'));
}

Line Line::of(std::string_view line) {
    std::string_view open = take_until(line, '\t');
    const auto seen = parse_number<std::size_t>(take_until(open, ' '), 0, kLongestLog);
    const std::string_view verb = take_until(open, ' ');
    if (!seen || verb.size() != 1) return {};
    return {*seen, verb[0], open, line};
}

Mark Mark::of(std::string_view key, std::span<const std::string> lines) {
    if (lines.empty()) return {};
    std::string all(key);
    for (const std::string& line : lines) all.append(public_part(line)) += '\n';
    return {lines.size(), net::to_hex(net::digest(all)).substr(0, kSumDigits)};
}

bool Mark::fits(std::string_view key, const Log& log) const {
    return count <= log.size() && of(key, std::span(log).first(count)).sum == sum;
}

std::string write_letter(const Letter& letter, const net::Signer& signer) {
    std::string body =
        fmt::format("{} {} {} {} {}\n", kLetterVersion, letter.from_host ? "host" : "guest",
                    letter.asks ? "asks" : "tells", letter.own.text(), letter.heard.text());
    for (const std::string& line : letter.lines) body.append(public_part(line)) += '\n';
    return signer.sign(body) + signer.public_key() + body;
}

std::optional<Letter> read_letter(std::string_view message) {
    constexpr std::size_t kSigned = net::Signer::kSignatureBytes;
    if (message.size() <= kSigned + net::Signer::kKeyBytes) return std::nullopt;
    Letter letter{.key = std::string(message.substr(kSigned, net::Signer::kKeyBytes))};
    std::string_view body = message.substr(kSigned + letter.key.size());
    if (!net::is_signed_by(letter.key, message.substr(0, kSigned), body)) return std::nullopt;

    std::string_view head = take_until(body, '\n');
    if (take_until(head, ' ') != kLetterVersion) return std::nullopt;
    letter.from_host = take_until(head, ' ') == "host";
    letter.asks = take_until(head, ' ') == "asks";
    const std::optional<Mark> own = Mark::take(head);
    const std::optional<Mark> heard = Mark::take(head);
    if (!own || !heard) return std::nullopt;
    letter.own = *own;
    letter.heard = *heard;
    while (!body.empty()) {
        const std::string_view text = take_until(body, '\n');
        const bool is_plain =
            std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
        const Line line = Line::of(text);
        if (!is_plain || text.size() > kLongestLine || line.verb == 0 || line.seen > heard->count ||
            letter.lines.size() == own->count)
            return std::nullopt;
        letter.lines.emplace_back(text);
    }
    return letter;
}

}  // namespace madang::live
