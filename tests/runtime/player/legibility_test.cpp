#include "tests/runtime/support/screen_tour.hpp"

namespace brickyard::test {
namespace {

const std::set<std::string> buttonLabels = {"Play",          "Packs",      "Levels", "Power-ups", "Settings",
                                            "Quit",          "←",          "Resume", "OK",        "Volume",
                                            "Restart level", "Leave game", "Mute",   "New game"};

/// Of the small shapes that lie behind all of the text: a button's face and its lip.
double heightOfButton(const Canvas& canvas, const Box& text) {
    Box button = text;
    for (const Canvas::Sprite& sprite : canvas.sprites()) {
        const Box box = boxAround({sprite.x, sprite.y}, 2 * sprite.halfWidth, 2 * sprite.halfHeight);
        if (box.height() < 6 * text.height() && box.left > 0 && hits(box, {text.left, text.top}) &&
            hits(box, {text.right, text.bottom}))
            button = {0, std::min(button.top, box.top), 0, std::max(button.bottom, box.bottom)};
    }
    return button.height();
}

bool overlap(const Box& a, const Box& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

void checkLegible(PlayerRig& rig, std::string_view screen, double density) {
    const Box& window = rig.player.window();
    const bool scrolls = screen == "packs" || screen == "levels" || screen == "legend";
    const bool coversHud = screen == "paused";
    std::vector<WrittenLine> lines = rig.lines();
    // A brick's hit points are part of the picture, and no larger than the brick.
    std::erase_if(
        lines, [](const WrittenLine& line) { return line.text.size() == 1 && line.text >= "6" && line.text <= "9"; });
    std::string all;
    for (const WrittenLine& line : lines) {
        INFO(line.text);
        all += line.text + " ";
        CHECK(line.size >= 12 * density);
        CHECK((line.box.left >= 0 && line.box.right <= window.right));
        CHECK((scrolls || (line.box.top >= 0 && line.box.bottom <= window.bottom)));
        // The HUD may have no room for a name, which the pause menu then has.
        CHECK((!line.text.ends_with("…") || (line.text.starts_with("Over") && screen != "levels")));
        const bool isHeading = line.text != "←" && (scrolls || (screen == "settings" && line.text == "Settings"));
        if (buttonLabels.count(line.text) > 0 && !isHeading)
            CHECK(heightOfButton(rig.canvas, line.box) >= 44 * density);
        for (const std::string_view word : {"Click", "Enter", "Space", "Esc", "Mouse"})
            CHECK(line.text.find(word) == std::string::npos);
        // Points that rise from a brick are written twice, for a shadow.
        const auto collides = [&](const WrittenLine& other) {
            return other.text != line.text && overlap(line.box, other.box);
        };
        CHECK((coversHud || std::none_of(lines.begin(), lines.end(), collides)));
    }
    CHECK(all.find("×1") == std::string::npos);
    CHECK(all.find("OTHER PACKS") == std::string::npos);
    if (screen == "resuming")
        CHECK(all.find("let go to resume") != std::string::npos);
    if (screen == "title" || screen == "retry")
        CHECK(all.find(longTitle) != std::string::npos);
    if (screen == "levels" || screen == "paused")
        CHECK(all.find(longLevelName) != std::string::npos);
}

} // namespace

TEST_CASE("on every screen of a phone, text has 12 points, buttons have 44, names are whole and hints name touch") {
    int round = 0;
    for (const Vec2 size : {Vec2{390, 844}, {844, 300}, {360, 640}, {667, 375}, {768, 1024}, {900, 560}})
        for (const double density : {1.0, 2.0, 2.625, 3.5}) {
            const TempDir home;
            PlayerRig rig(home.path());
            rig.player.resize(static_cast<int>(size.x * density), static_cast<int>(size.y * density), density);
            const Preset preset = round++ % 3 == 0 ? Preset::Arcade : Preset::Classic;
            INFO(size.x, "×", size.y, " at ", density);
            tourScreens(rig, PlayerDevice::Touch, preset,
                        [&](std::string_view screen) { checkLegible(rig, screen, density); });
        }
}

TEST_CASE_FIXTURE(FlowFixture, "the HUD has a long name whole on a desktop, and keeps off the edges of a phone") {
    Pack pack = packOfLevels({{"1"}});
    pack.rules.preset = Preset::Arcade;
    pack.levels[0].name = longLevelName;
    start(pack);
    player.resize(1080, 760);
    CHECK(rig.shows(longLevelName));
    player.resize(390, 844);
    CHECK(rig.placeOf("SCORE").left >= 15);
    CHECK(rig.placeOf("LIVES").right <= 390 - 15);
}

TEST_CASE_FIXTURE(FlowFixture, "long names take no room from the levels' pictures, and start beside their numbers") {
    player.resize(844, 300);
    // A name starts where its picture ends.
    const auto topsOfNames = [&](const std::vector<std::string>& names) {
        Pack pack = packOfLevels({{"1"}, {"2"}, {"3"}});
        for (std::size_t place = 0; place < names.size(); ++place)
            pack.levels[place].name = names[place];
        player.open(pack);
        rig.clickOn("Levels");
        std::vector<double> tops;
        for (const WrittenLine& line : rig.lines())
            if (line.text.find('.') == 1) {
                CHECK(line.text.size() > 4);
                tops.push_back(line.box.top);
            }
        REQUIRE(tops.size() == names.size());
        return tops;
    };
    const double usual = topsOfNames({"Kite", "Moon", "Owl"}).front();
    for (const double top : topsOfNames({"Kite", longLevelName, std::string(50, 'n')}))
        CHECK(std::abs(top - usual) < 2);
}

TEST_CASE("a menu that is too long for its window scrolls to the chosen item") {
    const TempDir home;
    PlayerRig rig(home.path(), 320, 280);
    rig.player.open(packOfLevels({{"1"}, {"2"}}));
    CHECK(rig.placeOf("Quit").top > 280);
    rig.tap({PlayerKey::Up});
    rig.clickOn("Quit");
    CHECK(rig.player.quitWanted());
}

TEST_CASE("the pause button of a touch screen pauses, above the board or beside it") {
    for (const Vec2 size : {Vec2{390, 844}, {844, 300}}) {
        const TempDir home;
        PlayerRig rig(home.path(), static_cast<int>(size.x), static_cast<int>(size.y));
        rig.player.open(packOfLevels({{"1"}}));
        rig.player.play(0);
        rig.player.useDevice(PlayerDevice::Touch);
        const Box button = HudPlaces(rig.camera(), rig.game().layout(), rig.player.window(), 1).pauseButton;
        CHECK(button.height() >= 44);
        CHECK(button.top >= 0);
        CHECK_FALSE(rig.player.isOnBoard({2, size.y - 2}));
        rig.player.click(button.center());
        CHECK(rig.player.view() == PlayerView::Paused);
    }
}

} // namespace brickyard::test
