// What passes between two seats. Each seat keeps a log that only grows, and a letter carries all of
// it that the other has not yet owned to having. So any later letter makes up for a lost one.
#pragma once

#include <span>
#include <vector>

#include "engine/net/seal.hpp"

namespace madang::live {

// A line of a log: "SEEN VERB TEXT". SEEN counts the other's lines that its writer had. What
// follows a tab stays on the writer's own devices.
using Log = std::vector<std::string>;

// All of one log fits a message.
inline constexpr std::size_t kLongestLine = 200;
inline constexpr std::size_t kLongestLog = 900;

[[nodiscard]] std::string_view public_part(std::string_view line);

struct Line {
    std::size_t seen = 0;
    char verb = 0;
    std::string_view text;
    std::string_view hidden;

    // With no verb if it is no line.
    static Line of(std::string_view line);
};

// Stands for the first `count` lines of a seat's log.
struct Mark {
    std::size_t count = 0;
    std::string sum = "-";

    static Mark of(std::string_view key, std::span<const std::string> lines);
    // As "COUNT SUM", and from the start of such a text.
    [[nodiscard]] std::string text() const { return std::to_string(count) + ' ' + sum; }
    static std::optional<Mark> take(std::string_view& text);
    [[nodiscard]] bool fits(std::string_view key, const Log& log) const;
};

struct Letter {
    // Filled in by signing.
    std::string key{};
    bool from_host = false;
    // Its writer may have missed something, and wants what goes beyond `heard`.
    bool asks = false;
    Mark own{};
    Mark heard{};
    // The last of those that `own` stands for.
    Log lines{};
};

[[nodiscard]] std::string write_letter(const Letter& letter, const net::Signer& signer);
// Empty unless it is well formed, within the limits, and signed with its key.
[[nodiscard]] std::optional<Letter> read_letter(std::string_view message);

}  // namespace madang::live
