#include "engine/ui/file_dialog.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage/stage.hpp"

using namespace madang;
using namespace madang::testing;

namespace {

// Saves through a script that stands in for zenity.
struct SystemSave {
    void save(const std::string& script) {
        const std::string program = folder.write("zenity", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        ask_for_file(
            stage.context(),
            {.title = "Save",
             .folder = folder.path(),
             .extensions = {".txt"},
             .to_save = FileRequest::Document{"notes.txt", "new", false, can_be_added},
             .on_done = [this](const std::filesystem::path& path) { saved = path.string(); }},
            program);
        stage.step();
    }

    TempFolder folder;
    std::string saved;
    bool can_be_added = false;
    Stage stage;
};

}  // namespace

TEST_CASE_METHOD(SystemSave, "the file that the system's dialog names is written") {
    save(R"(echo "${3#--filename=}")");
    stage.settle();
    CHECK_THAT(saved, EndsWith("/notes.txt"));
    CHECK(read_file(saved) == "new");
    CHECK(stage.depth() == 0);
}

TEST_CASE_METHOD(SystemSave, "a name that gains its extension replaces nothing unasked") {
    const std::string old = folder.write("old.txt", "old");
    save("echo '" + folder.path("old") + "'");
    stage.settle();
    CHECK(read_file(old) == "old");
    stage.click("confirm");
    CHECK(read_file(old) == "new");
}

TEST_CASE_METHOD(SystemSave, "adding is offered for a file that the system's dialog names") {
    const std::string old = folder.write("old.txt", "old ");
    can_be_added = true;
    save("echo '" + old + "'");
    stage.settle();
    stage.click("append");
    stage.settle();
    CHECK(read_file(saved) == "old new");
}

TEST_CASE_METHOD(SystemSave, "cancelling the system's dialog saves nothing") {
    save("exit 1");
    stage.settle();
    CHECK(saved.empty());
    CHECK(stage.depth() == 0);
}

TEST_CASE_METHOD(SystemSave, "the browser takes over from a dialog that fails") {
    save("exit 255");
    stage.settle();
    CHECK(stage.has("name"));
}

TEST_CASE_METHOD(SystemSave, "the browser can be chosen while a dialog hangs") {
    save("exec sleep 600");
    stage.advance(1s);
    stage.click("browse");
    stage.click("accept");
    CHECK(read_file(saved) == "new");
}
