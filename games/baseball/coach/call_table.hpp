// The solver's view of a variant: codes are numbers, and a call is one look-up.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

using CodeId = std::uint16_t;  // A position in `all_codes`.
using CallId = std::uint8_t;

// Calls are numbered by hits (strikes and balls together) and then by strikes.
inline constexpr size_t kCallIds = 16;
constexpr CallId call_id(int hits, int strikes) {
    return static_cast<CallId>((hits * (hits + 1) / 2) + strikes);
}

class CallTable {
public:
    explicit CallTable(Variant variant);

    [[nodiscard]] const std::vector<Code>& codes() const { return codes_; }
    [[nodiscard]] CodeId id_of(const Code& code) const;
    [[nodiscard]] CallId strikeout() const { return strikeout_; }

    // The call that `secret` gives to each guess. Rows are made on demand: all of them would
    // take 25 MB with four digits, and a hint needs only those of the possible secrets.
    std::span<const CallId> row(CodeId secret) {
        if (rows_[secret].empty()) fill_row(secret);
        return rows_[secret];
    }

private:
    void fill_row(CodeId secret);

    std::vector<Code> codes_;
    CallId strikeout_;
    std::vector<std::vector<CallId>> rows_;
};

}  // namespace madang::baseball
