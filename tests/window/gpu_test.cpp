// OpenGL, which under Xvfb is Mesa's llvmpipe, against the software renderer.
#include <SDL_image.h>

#include <fstream>
#include <sstream>

#include "games/chess/module.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/stage/stage.hpp"
#include "tests/window/desktop.hpp"

using namespace madang;
using testing::Desktop;

namespace {

// The pixels in which the screen is visibly unlike the picture.
int unlike_pixels(const std::string& screen, const SDL_Surface& picture, Rect area) {
    const auto* wanted = static_cast<const unsigned char*>(picture.pixels);
    int count = 0;
    for (int y = static_cast<int>(area.y); y < static_cast<int>(area.bottom()); ++y) {
        for (int x = static_cast<int>(area.x); x < static_cast<int>(area.right()); ++x) {
            const int at = y * picture.pitch + x * 4;
            const auto differs = [&](int i) {
                return std::abs(static_cast<unsigned char>(screen[i]) - wanted[i]) > 8;
            };
            count += differs(at) || differs(at + 1) || differs(at + 2) ? 1 : 0;
        }
    }
    return count;
}

bool has_loaded_mesa(const std::string& process_id) {
    std::ostringstream maps;
    maps << std::ifstream("/proc/" + process_id + "/maps").rdbuf();
    return maps.str().find("_dri.so") != std::string::npos ||
           maps.str().find("libgallium") != std::string::npos;
}

}  // namespace

TEST_CASE_METHOD(Desktop, "--renderer gpu draws with OpenGL what the software renderer draws") {
    Rect board;
    std::vector<Vec2> clicks;
    SdlPtr<SDL_Surface> wanted;
    {
        testing::Stage stage;
        stage.open(*chess::make_module(), {{"--two-players", ""}});
        board = stage.rect_of("board");
        // Two moves and a chosen queen: sprites, text, tinted squares and translucent dots.
        for (const std::string_view square : {"e2", "e4", "d7", "d5", "d1"}) {
            clicks.push_back(board.column(square[0] - 'a', 8).row('8' - square[1], 8).center());
            stage.click_at(clicks.back());
        }
        stage.advance(1s);
        stage.screenshot(folder.path("wanted.png"));
        const SdlPtr<SDL_Surface> loaded(IMG_Load(folder.path("wanted.png").c_str()));
        wanted.reset(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_BGRA32, 0));
    }
    REQUIRE(wanted);

    const bool gpu = GENERATE(true, false);
    CAPTURE(gpu);
    start({"chess", "--two-players", "--renderer", gpu ? "gpu" : "software"});
    CHECK(has_loaded_mesa(process_id()) == gpu);
    CHECK(unlike_pixels(screen(), *wanted, board) > 1000);
    for (const Vec2 point : clicks) click(point);
    testing::eventually([&] { return unlike_pixels(screen(), *wanted, board) == 0; });
    CHECK(unlike_pixels(screen(), *wanted, board) == 0);
    CHECK(quit().status == 0);
}
