// What only a real X server shows: titles, keyboard layouts and long pastes.
#include "tests/support/catch.hpp"
#include "tests/window/desktop.hpp"

using namespace madang;
using testing::Desktop;
using testing::eventually;

TEST_CASE_METHOD(Desktop, "the title names the open game, in any locale") {
    set_variable("LC_ALL", GENERATE("C", "C.UTF-8"));
    start({"--lang", "ko"});
    CHECK(title() == "마당");
    press("5");
    eventually([&] { return title() != "마당"; });
    CHECK(title() == "문자열 계산기 – 마당");
}

TEST_CASE_METHOD(Desktop, "chess moves are typed with the keys that the layout has for them") {
    const auto play = [&](const char* layout, const char* fen, std::string_view keys) {
        run("setxkbmap", {layout});
        start({"chess", "--two-players", "--fen", fen});
        press(keys);
        press("Return");
    };
    // The numbers are X's codes for places on the keyboard; 50 is Shift and 108 AltGr.
    SECTION("Caps Lock makes a bishop of the b") {
        play("us", "4k3/8/8/8/8/5p2/6B1/1b2K3 w - - 0 1", "66 56 66 x f 3");
        CHECK_THAT(copy_until("Bxf3"), ContainsSubstring("1. Bxf3"));
    }
    SECTION("French has the hyphen on the 6") {
        play("fr", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "50+32 15 50+32 15 50+32");
        CHECK_THAT(copy_until("O-O-O"), ContainsSubstring("1. O-O-O"));
    }
    SECTION("French has digits on Shift and # on AltGr") {
        play("fr", "k7/8/1K6/8/8/8/8/7R w - - 0 1", "50+27 43 50+17 108+12");
        CHECK_THAT(copy_until("Rh8#"), ContainsSubstring("1. Rh8#"));
    }
    SECTION("German has = on the 0") {
        play("de", "8/2P4k/8/8/8/8/8/4K3 w - - 0 1", "54 17 50+19 50+27");
        CHECK_THAT(copy_until("c8=R"), ContainsSubstring("1. c8=R"));
    }
    SECTION("Greek and Hebrew have marks on the Q") {
        play(GENERATE("gr", "il"), "8/2P4k/8/8/8/8/8/4K3 w - - 0 1", "54 16 54 17 24");
        CHECK_THAT(copy_until("c8=Q"), ContainsSubstring("1. c8=Q"));
    }
    SECTION("the keypad has digits with Num Lock and arrows without") {
        play("us", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "77 83 77 83 e");
        CHECK_THAT(copy_until("e4"), ContainsSubstring("1. e4"));
    }
}

TEST_CASE_METHOD(Desktop, "megabytes are pasted from another program") {
    std::string numbers;
    for (int i = 0; i < 1'000'000; ++i) numbers += "12,";
    const ChildProcess owner =
        spawn("xclip", {"-quiet", "-selection", "clipboard", folder.write("numbers", numbers)});
    REQUIRE(eventually([&] { return clipboard() == numbers; }));
    start({"calculator"});
    press("ctrl+v");
    CHECK(copy_until("000").substr(0, 20) == "12000000");
    // And from our own window.
    press("ctrl+n ctrl+v comma 1");
    CHECK(copy_until("001") == "12000001");
}
