#include "engine/store/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

namespace madang {
namespace {

using Json = nlohmann::json;
using Kind = TransferError::Kind;

constexpr int kFormatVersion = 1;
constexpr int kDeepestValue = 8;
// The largest that we write is 16 MiB of control characters, at six bytes each.
constexpr std::size_t kLargestGame = std::size_t{256} << 20U;
constexpr std::int64_t kEndOfYear9999 = 253'402'300'799'999;
// Leaves room to add or subtract two of them.
constexpr std::int64_t kLargestFigure = std::numeric_limits<int>::max() / 2;
constexpr std::array<std::string_view, 5> kOutcomes{"unfinished", "won", "lost", "drawn",
                                                    "finished"};

// An export is pure ASCII, so that no editor or reader of text can alter what is in its strings.
std::string dump(const Json& json, bool ascii_only) {
    return json.dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
}

bool holds_only_strings(const Json& json) {
    return std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_string(); });
}

std::optional<Fields> as_fields(const Json& json) {
    if (!json.is_object() || !holds_only_strings(json)) return std::nullopt;
    return json.get<Fields>();
}

std::optional<std::vector<std::string>> as_moves(const Json& json) {
    if (!json.is_array() || !holds_only_strings(json)) return std::nullopt;
    return json.get<std::vector<std::string>>();
}

std::optional<std::string> as_text(const Json& json) {
    if (!json.is_string()) return std::nullopt;
    return json.get<std::string>();
}

// Some tools write 2 back as 2.0. Every number here is small enough to be exact as a double.
std::optional<std::int64_t> as_whole(const Json& json, std::int64_t least, std::int64_t most) {
    if (!json.is_number()) return std::nullopt;
    const auto value = json.get<double>();
    const bool fits = value >= static_cast<double>(least) && value <= static_cast<double>(most);
    if (!fits || value != std::floor(value)) return std::nullopt;
    return static_cast<std::int64_t>(value);
}

std::optional<std::int64_t> as_time(const Json& json) {
    return as_whole(json, 0, kEndOfYear9999);
}

std::optional<int> as_figure(const Json& json) {
    return as_whole(json, -kLargestFigure, kLargestFigure);
}

std::optional<Outcome> as_outcome(const Json& json) {
    const auto found = std::ranges::find(kOutcomes, as_text(json).value_or(""));
    if (found == kOutcomes.end()) return std::nullopt;
    return static_cast<Outcome>(found - kOutcomes.begin());
}

// Ids are text, since many JSON tools round numbers of this size.
std::optional<GameId> as_id(const Json& json) {
    const std::string text = as_text(json).value_or("");
    const char* end = std::to_address(text.end());
    GameId id = 0;
    const bool is_whole = std::from_chars(text.data(), end, id, 16).ptr == end;
    return is_whole && id > 0 ? std::optional(id) : std::nullopt;
}

Json game_to_json(const SavedGame& game) {
    Json json{{"id", fmt::format("{:016x}", game.id)},
              {"game", game.kind},
              {"mode", game.mode},
              {"setup", game.setup},
              {"moves", game.moves},
              {"outcome", kOutcomes.at(static_cast<std::size_t>(game.outcome))},
              {"score", game.score},
              {"started", game.started},
              {"updated", game.updated}};
    if (game.day) json["day"] = *game.day;
    if (!game.attachments.empty()) json["attachments"] = game.attachments;
    return json;
}

// The error is the name of the first field that is missing or wrong.
tl::expected<SavedGame, std::string> game_from_json(const Json& json) {
    std::string bad_field;
    const auto read = [&](const char* name, auto convert, auto& target) {
        auto value = json.contains(name) ? convert(json[name]) : std::nullopt;
        if (value) target = std::move(*value);
        if (!value && bad_field.empty()) bad_field = name;
    };
    SavedGame game;
    read("id", as_id, game.id);
    read("game", as_text, game.kind);
    read("mode", as_text, game.mode);
    read("setup", as_fields, game.setup);
    read("moves", as_moves, game.moves);
    read("outcome", as_outcome, game.outcome);
    read("score", as_figure, game.score);
    read("started", as_time, game.started);
    read("updated", as_time, game.updated);
    if (json.contains("day")) read("day", as_figure, game.day.emplace());
    if (json.contains("attachments")) read("attachments", as_fields, game.attachments);
    if (!bad_field.empty()) return tl::unexpected(bad_field);
    return game;
}

// A text in pieces, as the parser wants it: a character at a time.
class Characters {
public:
    struct Cursor {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        char operator*() const { return text->piece_[text->at_]; }
        Cursor& operator++() {
            ++text->at_;
            return *this;
        }
        bool operator==(const Cursor& /*end*/) const { return !text->has_more(); }

        Characters* text;
    };

    explicit Characters(const TextSource& source) : source_(source) {}

    // Of the character read last, or of the end.
    [[nodiscard]] int line() const {
        const std::string_view before = piece_.substr(0, at_ > 0 ? at_ - 1 : 0);
        return lines_ + static_cast<int>(std::ranges::count(before, '\n'));
    }
    void start_game() { bytes_in_game_ = 0; }

private:
    bool has_more() {
        if (at_ < piece_.size()) return true;
        lines_ += static_cast<int>(std::ranges::count(piece_, '\n'));
        bytes_in_game_ += std::exchange(at_, 0);
        piece_ = {};
        if (bytes_in_game_ > kLargestGame) throw TransferError{Kind::TooLarge, lines_};
        const auto next = source_();
        if (!next) throw TransferError{Kind::Cancelled};
        piece_ = *next;
        return !piece_.empty();
    }

    const TextSource& source_;
    std::string_view piece_;
    std::size_t at_ = 0;
    std::size_t bytes_in_game_ = 0;
    int lines_ = 1;
};

// Takes each game out of the document as it is parsed, so that only one is ever in memory.
class ExportReader {
public:
    ExportReader(Characters& text, const GameVisitor& take) : text_(text), take_(take) {}

    tl::expected<Fields, TransferError> read() {
        const Characters::Cursor cursor{&text_};
        const Json root =
            Json::parse(cursor, cursor, [this](int depth, Event event, const Json& value) {
                return keep(depth, event, value);
            });
        if (!root.is_object() || !root.contains("format") || root["format"] != "madang") {
            return tl::unexpected(TransferError{.kind = Kind::NotAnExport});
        }
        const int version = as_figure(root.value("version", Json())).value_or(0);
        if (version > kFormatVersion) return tl::unexpected(TransferError{Kind::NewerExport});
        auto settings = as_fields(root.value("settings", Json()));
        if (version < 1) reject(0, "version");
        if (!root.value("games", Json()).is_array()) reject(0, "games");
        if (!settings) reject(0, "settings");
        if (error_) return tl::unexpected(*error_);
        return *std::move(settings);
    }

private:
    using Event = Json::parse_event_t;

    bool keep(int depth, Event event, const Json& value) {
        if (depth > kDeepestValue) throw TransferError{Kind::NotAnExport};
        if (depth == 1 && event == Event::key) in_games_ = value == "games";
        const bool is_whole =
            event == Event::object_end || event == Event::array_end || event == Event::value;
        if (!in_games_ || depth != 2 || !is_whole) return true;
        ++games_;
        auto game = game_from_json(value);
        if (!game) reject(games_, game.error());
        // Reading goes on after a fault, since the file may turn out to be no export at all.
        if (error_) return false;
        take_(std::move(*game));
        text_.start_game();
        return false;
    }

    void reject(int game, const std::string& field) {
        if (!error_) error_ = {.kind = Kind::BadField, .position = game, .field = field};
    }

    Characters& text_;
    const GameVisitor& take_;
    int games_ = 0;
    std::optional<TransferError> error_;
    bool in_games_ = false;
};

}  // namespace

std::string fields_to_json(const Fields& fields) {
    return dump(fields, false);
}

std::string moves_to_json(const std::vector<std::string>& moves) {
    return dump(moves, false);
}

std::string export_opening(const Fields& settings) {
    return fmt::format("{{\"format\":\"madang\",\"version\":{},\n\"settings\":{},\n\"games\":[",
                       kFormatVersion, dump(settings, true));
}

std::string export_line(const SavedGame& game, bool is_first) {
    return (is_first ? "\n" : ",\n") + dump(game_to_json(game), true);
}

std::string archive_to_json(const Archive& archive) {
    std::string json = export_opening(archive.settings);
    for (const SavedGame& game : archive.games) {
        json += export_line(game, &game == &archive.games.front());
    }
    return json.append(kExportClosing);
}

std::optional<Fields> fields_from_json(std::string_view json) {
    return as_fields(Json::parse(json, nullptr, false));
}

std::optional<std::vector<std::string>> moves_from_json(std::string_view json) {
    return as_moves(Json::parse(json, nullptr, false));
}

tl::expected<Fields, TransferError> read_export(const TextSource& source, const GameVisitor& take) {
    Characters text(source);
    try {
        return ExportReader(text, take).read();
    } catch (const Json::parse_error&) {
        return tl::unexpected(TransferError{Kind::NotJson, text.line()});
    } catch (const Json::out_of_range&) {  // a number like 1e999
        return tl::unexpected(TransferError{Kind::NotAnExport});
    } catch (const TransferError& error) {
        return tl::unexpected(error);
    }
}

tl::expected<Archive, TransferError> archive_from_json(std::string_view json) {
    Archive archive;
    auto settings = read_export([&json] { return std::exchange(json, {}); },
                                [&](SavedGame game) { archive.games.push_back(std::move(game)); });
    if (!settings) return tl::unexpected(settings.error());
    archive.settings = *std::move(settings);
    return archive;
}

}  // namespace madang
