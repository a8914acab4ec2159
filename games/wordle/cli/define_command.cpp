#include <nlohmann/json.hpp>

#include "engine/core/unicode.hpp"
#include "games/wordle/cli/command.hpp"
#include "games/wordle/text/card_wording.hpp"

namespace madang::wordle {
namespace {

std::string card_json(const Card& card, Language language) {
    const std::string word = card.word.text();
    const std::string meaning = meaning_of(card, language);
    nlohmann::ordered_json json;
    const auto add = [&json](const char* key, std::string_view value) {
        json[key] = value.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(value);
    };
    add("word", word);
    add("translation", card.translation);
    add("meaning", meaning);
    add("part_of_speech", card.part);
    add("base", card.is_full() && card.base.empty() ? word : card.base);
    add("pronunciation", card.sound);
    add("example", card.example);
    add("example_translation", card.example_translation);
    return json.dump(2);
}

void print_card(Console& console, const Card& card) {
    console.print_line(fmt::format("{}: {}", card.word.text(), card.translation));
    if (!card.is_full()) return;
    console.print_line(pronunciation_of(card) + " · " + grammar_of(card, console.language()));
    console.print_line(meaning_of(card, console.language()));
    console.print_line();
    console.print_line(card.example);
    console.print_line(card.example_translation);
}

int define(const Invocation& call) {
    Console& console = call.console;
    const std::string given = call.arguments.text("WORD").value_or("");
    const std::string text(trim(to_plain(given)));
    const auto shape = shape_of(text);
    const auto card = shape ? look_up_card(Word::parse(text, *shape).value()) : std::nullopt;
    if (!card) {
        return console.error(console.tr(
            {"WORD \"{}\" has no card: only the books' answers and well-known guesses do",
             "WORD \"{}\": 카드가 없는 단어입니다. 정답과 잘 알려진 단어에만 카드가 있습니다"},
            printable(given)));
    }
    if (call.arguments.has("--json")) {
        console.print_line(card_json(*card, console.language()));
    } else {
        print_card(console, *card);
    }
    return kExitSuccess;
}

}  // namespace

Command define_command() {
    return {
        .name = "define",
        .summary = {"Print a word's card: its translation, pronunciation and an example",
                    "단어의 번역, 발음, 예문을 출력합니다"},
        .examples = {"madang wordle define chose", "madang wordle define 과정 --json"},
        .options = {{.name = "WORD",
                     .help = {"A word of any book", "영어 또는 한글 워들의 단어"},
                     .required = true},
                    {.name = "--json",
                     .help = {"Print the card as JSON", "카드를 JSON으로 출력합니다"}}},
        .run = define,
    };
}

}  // namespace madang::wordle
