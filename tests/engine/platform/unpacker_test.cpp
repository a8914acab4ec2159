#include "engine/platform/unpacker.hpp"

#include "engine/platform/files.hpp"
#include "engine/platform/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace madang {

// Each holds two parts. The zstd has lichess's skipped frames, and the zip has other files too.
TEST_CASE("a compressed file reads as its text, whatever it is called") {
    std::string text;
    for (int line = 0; line < 18'000; ++line)
        text += line < 9000 ? "1. e4 e5 *\n" : line == 9000 ? "\n1. d4 d5 *\n" : "1. d4 d5 *\n";
    const std::string name =
        GENERATE("games.pgn.gz", "games.pgn.bz2", "games.pgn.zst", "games.zip");
    CAPTURE(name);
    const std::string fixture = testing::source_path("tests/engine/platform/fixtures/" + name);
    CHECK(extension_inside(path_from(fixture)) == ".pgn");
    const std::string packed = testing::read_file(fixture);
    testing::TempFolder folder;
    const auto read = [&folder](std::string_view bytes, std::size_t limit = kMebibyte) {
        return read_text_file(path_from(folder.write("file", bytes)), limit, {},
                              TextStream::open_packed);
    };
    CHECK((read(packed).value().text == text));
    CHECK((read(text).value().text == text));
    CHECK(read(packed, 100'000).error().fault == FileFault::TooLarge);
    CHECK_THAT(describe(read(packed.substr(0, packed.size() * 2 / 3)).error(), Language::English),
               EndsWith("it is damaged or cut short."));
}

TEST_CASE("a small file that swells is refused: after a gibibyte, and sooner in what is skipped") {
    // A zstd frame whose blocks each repeat one letter for 128 KiB, 2 GiB in all.
    std::string packed("\x28\xB5\x2F\xFD\0\x38", 6);
    const bool is_skipped = GENERATE(false, true);
    if (is_skipped) {
        // A plain block of 36 bytes, which makes those letters a zip's stored readme.
        packed.append("\x20\1\0PK\3\4\x14", 8).append(13, '\0');
        packed.append("\0\0\0\x80\0\0\0\x80\6\0\0\0README", 18);
    }
    for (int block = 1; block < 16'384; ++block) packed.append("\2\0\x10x", 4);
    packed.append("\3\0\x10x", 4);
    testing::TempFolder folder;
    const platform::File file(platform::open_file(path_from(folder.write("file", packed)), "rb"),
                              std::fclose);
    const auto unpacker = unpacker_of(file.get());
    std::string piece(kMebibyte, '\0');
    int pieces = 0;
    while (!unpacker->fault && unpacker->read(piece) == piece.size()) ++pieces;
    CHECK(pieces == (is_skipped ? 0 : 1025));
    CHECK(unpacker->fault == kSwollenArchive);
}

}  // namespace madang
