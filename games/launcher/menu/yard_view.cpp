#include "games/launcher/menu/yard_view.hpp"

namespace madang::launcher {
namespace {

// About 25 ms of rasterising.
constexpr float kNewPixelsAFrame = 1e6F;
constexpr int kBedtime = 22;

enum class Light : std::uint8_t { Dawn, Day, Dusk, Night };

// The last two multiply the sprites' own colours.
struct Sky {
    Color top, low, scenery, animals;
};

constexpr std::array<Sky, 4> kSkies{{
    {rgb(0xB9C4E8), rgb(0xFFDDC2), rgb(0xF6E4E2), rgb(0xFBF0EE)},
    {rgb(0xA9D8F2), rgb(0xE9F5F4), kWhite, kWhite},
    {rgb(0xA79FD6), rgb(0xFFC08E), rgb(0xE6C8C6), rgb(0xF9E8E0)},
    {rgb(0x141C3C), rgb(0x36467A), rgb(0x757FB4), rgb(0xC4C6E2)},
}};

struct Season {
    const char* tree;
    const char* hills;
    const char* thing;
    Color ground;
    // The hour at which each light begins.
    std::array<int, 4> hours;
    bool grassy = false;
    bool snowy = false;

    [[nodiscard]] Light light_at(int hour) const {
        const auto begun = std::ranges::upper_bound(hours, hour) - hours.begin();
        return begun == 0 ? Light::Night : static_cast<Light>(begun - 1);
    }
};

// From December, three months each.
constexpr std::array<Season, 4> kSeasons{{
    {"tree_winter", "hills_winter", "snowman", rgb(0xF5F8FC), {6, 8, 17, 19}, false, true},
    {"tree_spring", "hills", "flowers", rgb(0xEBD9AE), {5, 7, 18, 20}, true},
    {"tree_summer", "hills", "watermelon", rgb(0xE8D4A2), {4, 6, 19, 21}, true},
    {"tree_autumn", "hills_autumn", "leaves", rgb(0xE8CC9A), {5, 7, 17, 19}},
}};

// In the sprites' own units, from the left end of the wall's foot: a sprite's top left corner and
// its scale, or an animal's feet and its height. It moves right by `drift` of any spare width.
struct Spot {
    float x = 0;
    float y = 0;
    float size = 1;
    float drift = 0;
};

struct YardPlan {
    Vec2 size;
    // From the wall's foot down to the bottom, and up to the top of the hills.
    float depth, hills;
    Spot sun, low_sun, cloud, tree, lantern, jars, bench, thing, magpie, fox, chick;
    std::array<Spot, 3> seats;
};

constexpr YardPlan kCloseUp{
    .size = {360, 250},
    .depth = 60,
    .hills = 136,
    .sun = {146, -176, 1, 0.5F},
    .low_sun = {150, -140, 1, 0.5F},
    .cloud = {184, -146, 0.5F, 0.5F},
    .tree = {212, -166, 0.9F, 1},
    .lantern = {246, -68, 0.7F, 1},
    .jars = {188, -40, 0.8F, 0.6F},
    .bench = {10, 4, 1, 0.2F},
    .thing = {258, 18, 0.9F, 0.8F},
    .magpie = {176, -67, 44, 0.5F},
    .fox = {328, 48, 58, 0.9F},
    .chick = {222, 50, 38, 0.6F},
    .seats = {{{42, 18, 64, 0.2F}, {97, 18, 68, 0.2F}, {154, 18, 64, 0.2F}}}};
constexpr YardPlan kWholeYard{
    .size = {430, 400},
    .depth = 114,
    .hills = 158,
    .sun = {190, -250, 1, 0.3F},
    .low_sun = {190, -160, 1, 0.3F},
    .cloud = {300, -246, 1, 0.6F},
    .tree = {240, -204, 1.1F, 0.8F},
    .lantern = {174, -111, 0.8F},
    .jars = {204, -48, 0.9F, 0.3F},
    .bench = {200, 54, 1.1F, 0.6F},
    .thing = {378, -8, 1, 0.9F},
    .magpie = {228, -67, 44, 0.4F},
    .fox = {44, 102, 72, 0.2F},
    .chick = {168, 102, 42, 0.4F},
    .seats = {{{236, 69, 70, 0.6F}, {296, 69, 74, 0.6F}, {358, 69, 70, 0.6F}}}};

class Brush {
public:
    Brush(SpriteRation& ration, Ui& ui, Rect area, Rect stage, const Season& season, Light light)
        : ration_(ration),
          ui_(ui),
          area_(area),
          plan_(stage.w >= 460 && stage.h >= 340 ? kWholeYard : kCloseUp),
          season_(season),
          light_(light),
          sky_(kSkies.at(static_cast<std::size_t>(light))),
          // In steps, so that dragging the window's edge does not rasterise it all on every frame.
          unit_(std::floor(16 * std::min(stage.w / plan_.size.x, stage.h / plan_.size.y)) / 16),
          foot_(ui.canvas.snap(stage.bottom() - plan_.depth * unit_)),
          spare_(stage.w - plan_.size.x * unit_) {
        if (!ui.theme.dark || light == Light::Night) return;
        for (Color* color : {&sky_.top, &sky_.low, &sky_.scenery})
            *color = multiplied(*color, rgb(0xC6CAD8));
    }

    void draw_distance() {
        constexpr int kBands = 48;
        const Rect shaded = Rect(area_).cut_top(foot_ - area_.y - 70 * unit_);
        ui_.canvas.fill(Rect(area_).cut_bottom(area_.bottom() - shaded.bottom()), sky_.low);
        for (int band = 0; band < kBands; ++band) {
            ui_.canvas.fill(shaded.row(band, kBands).inset(0, -0.5F),
                            mix(sky_.top, sky_.low, static_cast<float>(band) / kBands));
        }
        ui_.canvas.fill(Rect(area_).cut_bottom(area_.bottom() - foot_),
                        multiplied(season_.ground, sky_.scenery));
        if (light_ == Light::Night)
            tile("stars", {288, 96}, (area_.y - foot_) / unit_, kWhite.faded(0.7F));
        if (light_ == Light::Day || light_ == Light::Night) {
            // It climbs into any sky that is to spare.
            Spot high = plan_.sun;
            high.y -= ((foot_ - area_.y) / unit_ - plan_.size.y + plan_.depth) * 0.45F;
            put(light_ == Light::Day ? "sun" : "moon", {64, 64}, high, kWhite);
        } else {
            put("sun", {64, 64}, plan_.low_sun, rgb(0xFFC9A0));
        }
        put("cloud", {96, 36}, plan_.cloud, sky_.scenery);
        if (has_house()) put("cloud", {96, 36}, {110, -226, 0.6F, 0.1F}, sky_.scenery);
        tile(season_.hills, {576, 96}, -plan_.hills, sky_.scenery);
        tile("wall", {216, 72}, -72, sky_.scenery);
        if (season_.snowy) tile("wall_snow", {216, 72}, -72, sky_.scenery);
        tile(season_.snowy ? "ground_snow" : "ground", {288, 72}, season_.snowy ? -5 : 0,
             sky_.scenery);
        if (season_.grassy) tile("grass", {288, 72}, -2, sky_.scenery);
    }

    void draw_furniture() {
        const bool lit = light_ >= Light::Dusk;
        put(season_.tree, {180, 200}, plan_.tree, sky_.scenery);
        if (has_house()) {
            put_under_snow("hanok", {220, 220}, {0, -192});
            if (lit) put("hanok_light", {220, 220}, {0, -192}, kWhite);
            put("stones", {96, 40}, {56, 32}, sky_.scenery);
        }
        if (lit) put("lantern", {64, 64}, plan_.lantern, kWhite);
        put_under_snow("jars", {88, 66}, plan_.jars);
        put("bench", {176, 48}, plan_.bench, sky_.scenery);
        Spot thing = plan_.thing;
        if (season_.snowy) thing.y -= 24 * thing.size;
        put(season_.thing, {48, season_.snowy ? 60.F : 36.F}, thing, sky_.animals);
    }

    // Four share the bench's three seats, day by day. The one left over is on the porch.
    void draw_animals(Date day, const char* pose) {
        constexpr std::array kSitters{"rabbit", "tiger", "puppy", "bear"};
        const auto stand = [&](const char* name, Spot feet) {
            put(fmt::format("animals/{}{}", name, pose), {128, 128},
                {feet.x - feet.size / 2, feet.y - feet.size * 122 / 128, feet.size / 128,
                 feet.drift},
                sky_.animals);
        };
        auto turn = static_cast<std::size_t>(day.days());
        stand("magpie", plan_.magpie);
        for (const Spot seat : plan_.seats) stand(kSitters.at(turn++ % kSitters.size()), seat);
        if (has_house()) stand(kSitters.at(turn % kSitters.size()), {136, -9, 62});
        stand("chick", plan_.chick);
        stand("fox", plan_.fox);
    }

private:
    [[nodiscard]] bool has_house() const { return &plan_ == &kWholeYard; }

    void sprite(const std::string& name, Rect rect, Color tint) {
        if (std::string key = fmt::format("{} {}", name, rect.w); !ration_.drawn.contains(key)) {
            if (ration_.pixels_left <= 0) return ui_.keep_moving();
            ration_.pixels_left -= rect.w * rect.h / (ui_.canvas.pixel() * ui_.canvas.pixel());
            ration_.drawn.insert(std::move(key));
        }
        ui_.canvas.sprite("yard/" + name, rect, {.tint = tint});
    }

    void put(const std::string& name, Vec2 size, Spot spot, Color tint) {
        size = size * (spot.size * unit_);
        sprite(name, {spot.x * unit_ + spot.drift * spare_, foot_ + spot.y * unit_, size.x, size.y},
               tint);
    }

    void put_under_snow(const std::string& name, Vec2 size, Spot spot) {
        put(name, size, spot, sky_.scenery);
        if (season_.snowy) put(name + "_snow", size, spot, sky_.scenery);
    }

    // Whole pixels high, and so whole pixels wide, or there would be seams.
    void tile(const std::string& name, Vec2 size, float y, Color tint) {
        const float height = ui_.canvas.snap(size.y * unit_);
        Rect place{area_.x, foot_ + y * unit_, height * size.x / size.y, height};
        for (; place.x < area_.right(); place.x += place.w) sprite(name, place, tint);
    }

    SpriteRation& ration_;
    Ui& ui_;
    Rect area_;
    const YardPlan& plan_;
    const Season& season_;
    Light light_;
    Sky sky_;
    float unit_;
    float foot_;
    float spare_;
};

}  // namespace

Color YardView::draw(Ui& ui, Rect area, Rect stage, bool glad) {
    const Clock& clock = ui.context.clock;
    const Date day = clock.today();
    const std::chrono::seconds time(clock.unix_time() - clock.start_of(day));
    const auto hour = static_cast<int>(time / 1h);
    ui.redraw_in(1h - time % 1h);
    const Season& season = kSeasons.at(day.month() % 12 / 3);
    const Light light = season.light_at(hour);
    const bool asleep = hour >= kBedtime || hour < season.hours[0];

    const auto clip = ui.canvas.clipped(area);
    Brush brush(ration_, ui, area, stage, season, light);
    brush.draw_distance();
    brush.draw_furniture();
    brush.draw_animals(day, glad ? "_glad" : asleep ? "_asleep" : "");
    return light == Light::Night ? kDarkTheme.ink : kLightTheme.ink;
}

void YardView::next_frame() {
    ration_.pixels_left = std::exchange(launched_, true) ? kNewPixelsAFrame : 0;
}

}  // namespace madang::launcher
