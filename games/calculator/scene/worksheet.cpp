#include "games/calculator/scene/worksheet.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"
#include "engine/store/store.hpp"
#include "games/calculator/scene/excerpt.hpp"

namespace madang::calculator {
namespace {

constexpr const char* kDraftMode = "draft";
constexpr int kEntriesShown = 200;
constexpr std::size_t kExcerpt = 40;
constexpr std::size_t kFaultContext = 10;

// Stored by name, so that the enum is free to change.
constexpr std::pair<Fault, std::string_view> kFaultNames[] = {
    {Fault::Negative, "negative"},
    {Fault::UnexpectedCharacter, "character"},
    {Fault::SpaceInNumber, "space"},
    {Fault::DecimalsOff, "decimals-off"},
    {Fault::MisplacedPoint, "point"},
    {Fault::DeclarationNotAtStart, "late-declaration"},
    {Fault::SecondDeclaration, "second-declaration"},
    {Fault::EmptyDeclaration, "empty-declaration"},
    {Fault::UnfinishedDeclaration, "unfinished-declaration"},
    {Fault::DigitInDelimiter, "digit-in-delimiter"},
    {Fault::TooLong, "too-long"}};

Fields summarise(std::string_view text, const Calculation& result) {
    if (result.sum) {
        return {{"before", head_of(text, kExcerpt)}, {"sum", abridged(*result.sum, kExcerpt)}};
    }
    const auto [fault, span] = result.sum.error();
    Fields fields{{"before", tail_of(text.substr(0, span.begin), kFaultContext)},
                  {"faulty", head_of(span.in(text), kFaultContext)},
                  {"after", head_of(text.substr(span.end), kExcerpt)}};
    for (const auto& [each, name] : kFaultNames) {
        if (each == fault) fields["fault"] = name;
    }
    return fields;
}

}  // namespace

Entry entry_of(const GameSummary& game) {
    Entry entry{.id = game.id,
                .before = field(game.setup, "before"),
                .faulty = field(game.setup, "faulty"),
                .after = field(game.setup, "after"),
                .sum = field(game.setup, "sum")};
    for (const auto& [fault, name] : kFaultNames) {
        if (field(game.setup, "fault") == name) entry.fault = fault;
    }
    return entry;
}

Worksheet::Worksheet(Store& store)
    : store_(&store),
      draft_(store.latest({.kind = kKind, .mode = kDraftMode})
                 .value_or(SavedGame{.kind = kKind, .mode = kDraftMode})) {
    read_history();
}

Input Worksheet::draft() const {
    return {field(draft_.attachments, "text"), field(draft_.attachments, "decimals") == "1"};
}

void Worksheet::keep_draft(const Input& input) {
    if (input == draft()) return;
    draft_.attachments = {{"text", input.text}, {"decimals", input.decimals ? "1" : ""}};
    store_->save(draft_);
}

bool Worksheet::entered_last(const Input& input) const {
    return !history_.empty() && load(history_.front().id) == input;
}

void Worksheet::enter(const Input& input, const Calculation& result) {
    if (entered_last(input)) return;
    SavedGame game{.kind = kKind,
                   .mode = result.sum ? kSumMode : kErrorMode,
                   .setup = summarise(input.text, result),
                   .moves = {input.text},
                   .outcome = Outcome::Finished};
    if (input.decimals) game.setup["decimals"] = "1";
    store_->save(game);
    read_history();
}

void Worksheet::read_history() {
    history_.clear();
    const GameFilter entered{.kind = kKind, .completion = Completion::Finished};
    for (const GameSummary& game : store_->history(entered, kEntriesShown)) {
        history_.push_back(entry_of(game));
    }
}

std::optional<Input> Worksheet::load(GameId id) const {
    auto game = store_->load(id);
    if (!game || game->moves.empty()) return std::nullopt;
    return Input{std::move(game->moves.front()), field(game->setup, "decimals") == "1"};
}

std::optional<std::string> Worksheet::last_sum() const {
    const auto entry = std::ranges::find_if(history_, [](const Entry& e) { return !e.fault; });
    const auto input = entry == history_.end() ? std::nullopt : load(entry->id);
    if (!input) return std::nullopt;
    const Calculation result = calculate(input->text, {.decimals = input->decimals});
    return result.sum ? std::optional(*result.sum) : std::nullopt;
}

}  // namespace madang::calculator
