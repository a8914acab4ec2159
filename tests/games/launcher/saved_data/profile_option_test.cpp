#include "engine/platform/paths.hpp"
#include "games/common/session/household.hpp"
#include "games/launcher/settings/preferences.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/saving.hpp"

namespace madang::testing {
namespace {

struct SharedDevice {
    SharedDevice() {
        Store store(home, clock);
        SavedGame game{.kind = "calculator", .mode = "sum", .moves = {"1,2"}};
        save_result(store, game, Outcome::Finished);
        store.set_flag(launcher::kSpeakSetting, true);
        store.set_setting(launcher::kThemeSetting, "dark");
    }
    ProcessResult run(std::vector<std::string> arguments, std::string_view input = {}) const {
        arguments.insert(arguments.end(), {"--data-dir", path_text(home)});
        return run_madang(std::move(arguments), input);
    }
    [[nodiscard]] bool has_the_sum(std::vector<std::string> options = {}) const {
        options.insert(options.end(), {"stats", "--json"});
        const ProcessResult result = run(options);
        REQUIRE(result.status == 0);
        return result.output.find(R"("sums": 1,)") != std::string::npos;
    }

    TempFolder folder;
    std::filesystem::path home = folder.at("data");
    FakeClock clock;
    Household household{home};
};

TEST_CASE_METHOD(SharedDevice,
                 "--profile finds or makes a player, and the first keeps their place") {
    CHECK(run({"calculator", "--console", "--profile", "Minji"}, "1\n").status == 0);
    CHECK_FALSE(std::filesystem::exists(home / "players"));
    CHECK_FALSE(has_the_sum({"--profile", "Minji"}));
    CHECK(has_the_sum());
    CHECK(run({"import", "-", "--profile", " MINJI"}, run({"export", "-"}).output).status == 0);
    CHECK(has_the_sum({"--profile", "minji"}));
    REQUIRE(household.folders().size() == 2);
    CHECK(household.folders()[0] == home);
    CHECK(DataFolder(household.folders()[1]).peek_settings() ==
          Fields{{"player.animal", "rabbit"}, {"player.name", "Minji"}, {"theme", "dark"}});
    CHECK_THAT(run({"export", "-", "--profile", "Minji"}).output, ContainsSubstring("Minji"));
}

TEST_CASE_METHOD(SharedDevice, "another player's export is merged only where --profile says") {
    const std::string nameless = run({"export", "-"}).output;
    const std::string elsewhere = folder.path("elsewhere");
    const std::string hers =
        run_madang({"export", "-", "--profile", "Minji", "--data-dir", elsewhere}).output;
    const ProcessResult refused = run({"import", "-"}, hers);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors,
               ContainsSubstring("--profile 'Minji' to keep them apart, or --profile 'Fox'"));
    CHECK(household.residents().at(0).persona.name.empty());

    CHECK(run_madang({"import", "-", "--data-dir", folder.path("new")}, hers).status == 0);
    CHECK(run({"import", "-", "--profile", "Fox"}, hers).status == 0);
    CHECK(household.folders().size() == 1);
    CHECK(run({"import", "-"}, hers).status == 0);
    CHECK(run({"import", "-"}, nameless).status == 0);
}

TEST_CASE_METHOD(SharedDevice, "--profile finds a nameless player by their animal") {
    CHECK(has_the_sum({"--profile", "fox"}));
    CHECK(has_the_sum({"--profile", "여우"}));
    CHECK(household.folders().size() == 1);
}

TEST_CASE_METHOD(SharedDevice, "a player's name is text and never a path") {
    const std::string name = GENERATE("../../민지", "device", "CON", "a'; DROP TABLE games; --");
    CHECK_FALSE(has_the_sum({"--profile", name}));
    REQUIRE(household.residents().size() == 2);
    const Resident added = household.residents()[1];
    CHECK(added.persona.name == name);
    CHECK(added.folder.parent_path() == home / "players");
    CHECK(path_text(added.folder.filename()).find_first_not_of("0123456789abcdef") ==
          std::string::npos);
}

TEST_CASE_METHOD(SharedDevice, "what is no name is refused, and makes nobody") {
    const ProcessResult result =
        run({"stats", "--profile", GENERATE(as<std::string>(), " ", "a\tb", std::string(25, 'a'))});
    CHECK(result.status == 2);
    CHECK_THAT(result.errors, ContainsSubstring("--profile"));
    CHECK(household.folders().size() == 1);
}

TEST_CASE_METHOD(SharedDevice, "a device's settings are everyone's, and outlast the first player") {
    const std::filesystem::path second = household.add({"Minji"});
    {
        Store store(second, clock);
        CHECK(store.flag(launcher::kSpeakSetting));
        CHECK_FALSE(store.setting(launcher::kThemeSetting));
        store.set_flag(launcher::kSpeakSetting, false);
    }
    CHECK_FALSE(Store(home, clock).flag(launcher::kSpeakSetting, true));

    std::filesystem::create_directories(home / "backups");
    const std::string own = folder.write("data/backups/letters.txt", "not Madang's");
    REQUIRE(household.remove(home));
    CHECK(household.folders() == std::vector{second});
    CHECK(DataFolder(home).backups().empty());
    CHECK(read_file(own) == "not Madang's");
    CHECK_FALSE(Store(second, clock).flag(launcher::kSpeakSetting, true));
    CHECK_FALSE(has_the_sum());
    CHECK(household.folders().size() == 1);
}

TEST_CASE_METHOD(SharedDevice,
                 "a player whose file is damaged stays listed, and it is left for them") {
    std::ignore = household.add({"Minji"});
    const std::string file = folder.write("data/madang.db", "not a database, by any means");
    CHECK(household.residents().size() == 2);
    CHECK(run({"stats", "--profile", "Minji"}).status == 0);
    CHECK(read_file(file) == "not a database, by any means");
}

}  // namespace
}  // namespace madang::testing
