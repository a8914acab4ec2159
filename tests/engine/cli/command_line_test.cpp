#include "engine/cli/command_line.hpp"

#include "engine/cli/help.hpp"
#include "tests/support/catch.hpp"

using namespace madang;

namespace {

constexpr Phrase kHelp{"help", "도움말"};

const Command& root() {
    static const Command perft{
        .name = "perft",
        .summary = kHelp,
        .options = {{.name = "DEPTH", .help = kHelp, .range = IntegerRange{1, 9}, .required = true},
                    {.name = "MOVES", .help = kHelp, .repeated = true}},
        .inherits = {"--flip"}};
    static const Command chess{.name = "chess",
                               .summary = kHelp,
                               .examples = {"tool chess --side black"},
                               .options = {{.name = "FILE", .help = kHelp},
                                           {.name = "--flip", .help = kHelp},
                                           {.name = "--side",
                                            .value = "SIDE",
                                            .help = kHelp,
                                            .choices = {"white", "black"}}},
                               .subcommands = {perft}};
    static const Command tool{.name = "tool",
                              .summary = kHelp,
                              .options = {{.name = "--dir", .value = "DIR", .help = kHelp}},
                              .subcommands = {chess}};
    return tool;
}

auto parse(const std::vector<std::string>& words) {
    return parse_command_line(root(), words, Language::English);
}

}  // namespace

TEST_CASE("options stand before or after the command") {
    const auto line = parse({"--flip", "--dir", "chess", "chess", "--side=black", "a b.pgn"});
    REQUIRE(line);
    CHECK(full_name(line->path) == "tool chess");
    CHECK(line->arguments.has("--flip"));
    CHECK(line->arguments.text("--dir") == "chess");
    CHECK(line->arguments.text("--side") == "black");
    CHECK(line->arguments.text("FILE") == "a b.pgn");
}

TEST_CASE("a tool sees the options that it inherits, and no others") {
    const auto line = parse({"chess", "--flip", "perft", "3", "e4", "[e5,d4]"});
    REQUIRE(line);
    CHECK(line->arguments.integer("DEPTH") == 3);
    CHECK(parse({"chess", "perft", "３"})->arguments.integer("DEPTH") == 3);
    CHECK(line->arguments.all("MOVES").front() == "e4");
    CHECK(line->arguments.has("--flip"));
    CHECK_FALSE(line->arguments.has("FILE"));
    CHECK_THAT(parse({"chess", "perft", "3", "--side", "black"}).error(),
               StartsWith("--side is an option of 'tool chess', not of 'tool chess perft'."));
}

TEST_CASE("words that only look like options or commands are arguments") {
    CHECK(parse({"chess", "-1,2"})->arguments.text("FILE") == "-1,2");
    CHECK(parse({"chess", "--dir=", "a"})->arguments.text("FILE") == "a");
    CHECK(parse({"chess", "-"})->arguments.text("FILE") == "-");
    CHECK(parse({"chess", ""})->arguments.text("FILE") == "");
    CHECK(parse({"chess", "--", "perft"})->arguments.text("FILE") == "perft");
}

TEST_CASE("a wrong command line names its cause") {
    CHECK_THAT(parse({"chses"}).error(), ContainsSubstring("Did you mean 'chess'?"));
    CHECK_THAT(parse({"chess", "perf", "3"}).error(), ContainsSubstring("Did you mean 'perft'?"));
    CHECK_THAT(parse({"chess", "--flp"}).error(), ContainsSubstring("Did you mean '--flip'?"));
    CHECK_THAT(parse({"chess", "--side", "red"}).error(), ContainsSubstring("white, black"));
    CHECK_THAT(parse({"chess", "--side"}).error(), StartsWith("--side needs a value"));
    CHECK_THAT(parse({"chess", "--flip=1"}).error(), StartsWith("--flip takes no value"));
    CHECK_THAT(parse({"--flip"}).error(), StartsWith("--flip is an option of 'tool chess'"));
    CHECK_THAT(parse({"chess", "--hard"}).error(), !ContainsSubstring("Did you mean"));
    CHECK_THAT(parse({"chess", "perft"}).error(), StartsWith("DEPTH is missing"));
    CHECK_THAT(parse({"chess", "perft", "10"}).error(), ContainsSubstring("from 1 to 9"));
    CHECK_THAT(parse({"chess", "a", "b"}).error(), StartsWith("Unexpected argument 'b'"));
}

TEST_CASE("help needs no valid arguments and lists inherited options") {
    const auto line = parse({"chess", "perft", "--help"});
    REQUIRE(line->wants_help);
    const std::string help = help_text(line->path, Language::English);
    CHECK_THAT(help, ContainsSubstring("Usage: tool chess perft [OPTIONS] DEPTH [MOVES...]"));
    CHECK_THAT(help, ContainsSubstring("--flip") && ContainsSubstring("--dir DIR"));
    CHECK_THAT(help, !ContainsSubstring("FILE") && !ContainsSubstring("--side"));
    CHECK(parse({"help", "chess", "perft"})->wants_help);
    CHECK(parse({"help", "chess", "perft"})->path == line->path);
}
