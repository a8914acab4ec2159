#include "engine/cli/command.hpp"

#include "engine/core/scan.hpp"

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
    return parse_number<int>(text(name).value_or(""));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>() : found->second;
}

}  // namespace madang
