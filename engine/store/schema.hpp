// The tables, as the steps that build them. A file's version is the number of steps it has had.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/store/sqlite.hpp"

namespace madang {

enum class SchemaAge : std::uint8_t { Blank, Older, Current, Newer, Foreign };

// A released step is never edited: a change to the tables is a new step.
[[nodiscard]] std::span<const std::string_view> schema_steps();

[[nodiscard]] SchemaAge schema_age(const Database& database,
                                   std::span<const std::string_view> steps = schema_steps());

// Takes all the missing steps, or none.
void migrate(Database& database, std::span<const std::string_view> steps = schema_steps());

}  // namespace madang
