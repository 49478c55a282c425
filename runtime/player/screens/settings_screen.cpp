#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

struct ControlHelp {
    std::string_view action;
    std::string_view desk;
    std::string_view touch;
    std::string_view gamepad;
};

constexpr std::array<ControlHelp, 6> controlsHelp = {{
    {"Steer", "Mouse, ← →, A D", "Drag on or beside the board", "Left stick or cross"},
    {"Serve", "Click, Space, Enter", "Let go", "A"},
    {"Pause", "Right button, Space, Esc, P", "Tap the pause button", "Start or B"},
    {"Go back", "Right button, Esc", "Tap the arrow", "B"},
    {"Mute", "M", "", ""},
    {"Full screen", "F or F11", "", ""},
}};

// In page units.
constexpr double settingsWidth = 320;
constexpr double helpLineHeight = 24;

class SettingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    PlayerView view() const override { return PlayerView::Settings; }

    void draw(Canvas& canvas) override {
        const Page page(canvas, player().look());
        page.background();
        const Box body = page.body();
        const double gap = 24 * page.unit;
        const double menu = menuHeight(page);
        const auto lines = std::count_if(controlsHelp.begin(), controlsHelp.end(),
                                         [this](const ControlHelp& help) { return !waysOf(help).empty(); });
        const double help = static_cast<double>(lines + 1) * helpLineHeight * page.unit;
        const bool beside = menu + help + 2 * gap > body.height() && body.width() > 22 * gap;
        const double width = std::min(settingsWidth * page.unit, (body.width() - 1.5 * gap) / (beside ? 2 : 1));
        const double shift = beside ? width / 2 + gap / 6 : 0;
        const double top = placeContent(page, body, beside ? std::max(menu, help) : menu + gap + help);
        drawMenu(page, {body.center().x - shift, top}, width);
        drawControls(page, {body.center().x + shift, top + (beside ? gap / 2 : menu + gap)}, width - 28 * page.unit);
        m_backButton = page.backButton();
        page.heading("Settings");
    }

private:
    std::string_view waysOf(const ControlHelp& help) const {
        return player().byDevice(help.desk, help.touch, help.gamepad);
    }

    void drawControls(const Page& page, Vec2 topCenter, double width) const {
        Vec2 at = topCenter + Vec2{-width / 2, helpLineHeight * page.unit / 2};
        page.canvas.text("CONTROLS", at, {page.textSize(10), page.colors.accent});
        for (const ControlHelp& help : controlsHelp) {
            if (waysOf(help).empty())
                continue;
            at.y += helpLineHeight * page.unit;
            page.canvas.text(help.action, at, {page.textSize(12), page.colors.text});
            page.canvas.text(waysOf(help), at + Vec2{width, 0},
                             {page.textSize(12), page.colors.faintText, Align::Right});
        }
    }

    MenuItem toggle(std::string label, bool PlayerSettings::*setting) {
        const bool on = player().profile().settings().*setting;
        return {std::move(label),
                [this, setting, on] { player().changeSettings([&](PlayerSettings& all) { all.*setting = !on; }); },
                on ? "On" : "Off"};
    }

    std::vector<MenuItem> items() override {
        const auto setVolume = [this](int volume) {
            player().changeSettings([&](PlayerSettings& settings) { settings.volume = volume; });
        };
        const int volume = player().profile().settings().volume;
        return {{"Volume",
                 {},
                 fmt::format("{}%", volume * 100 / PlayerSettings::loudest),
                 MenuSlider{volume, PlayerSettings::loudest, setVolume}},
                toggle("Mute", &PlayerSettings::muted),
                toggle("Reduced motion", &PlayerSettings::reducedMotion),
                toggle("Full screen", &PlayerSettings::fullScreen)};
    }

    void clickOutside(Vec2 pixel) override {
        if (hits(m_backButton, pixel))
            back();
    }

    Box m_backButton;
};

} // namespace

ScreenPtr makeSettingsScreen(Player& player) {
    return std::make_shared<SettingsScreen>(player);
}

} // namespace brickyard
