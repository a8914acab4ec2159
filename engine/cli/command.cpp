#include "engine/cli/command.hpp"

#include <charconv>

namespace madang {

void Arguments::add(const std::string& name, std::string value) {
    values_[name].push_back(std::move(value));
}

bool Arguments::has(std::string_view name) const {
    return values_.contains(name);
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) return std::nullopt;
    return found->second.back();
}

std::optional<int> Arguments::integer(std::string_view name) const {
    const auto digits = text(name);
    if (!digits) return std::nullopt;
    int value = 0;
    const char* end = digits->data() + digits->size();
    const auto parsed = std::from_chars(digits->data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
    return value;
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>() : found->second;
}

}  // namespace madang
