#include "runtime/player/screens/menu_screen.hpp"

namespace brickyard {
namespace {

// In page units from a row's right end: the place of an adjustable value, between its minus and its plus.
constexpr double valueInset = 54;
constexpr double signReach = 38;

} // namespace

void MenuScreen::press(PlayerKey key) {
    const std::vector<MenuItem> all = items();
    const int count = static_cast<int>(all.size());
    if (key == PlayerKey::Up || key == PlayerKey::Down)
        choose((m_chosen + (key == PlayerKey::Up ? count - 1 : 1)) % count);
    else if (key == PlayerKey::Enter || key == PlayerKey::Space)
        activate(1);
    else if (key == PlayerKey::Escape || key == PlayerKey::Pause)
        back();
    else if (turnsPages(key))
        choose(key == PlayerKey::PageUp || key == PlayerKey::Home ? 0 : count - 1);
    else if (!all[m_chosen].value.empty())
        activate(key == PlayerKey::Left ? -1 : 1);
}

std::optional<int> MenuScreen::rowAt(Vec2 pixel) {
    const Box box = menuBox();
    const auto row = static_cast<int>((pixel.y - box.top) / (rowHeight * unit()));
    return hits(box, pixel) && row < static_cast<int>(items().size()) ? std::optional(row) : std::nullopt;
}

void MenuScreen::pointAt(Vec2 pixel) {
    if (const std::optional<int> row = rowAt(pixel))
        choose(*row);
}

void MenuScreen::click(Vec2 pixel) {
    const std::optional<int> row = rowAt(pixel);
    if (!row)
        return clickOutside(pixel);
    m_chosen = *row;
    activate(pixel.x < menuBox().right - valueInset * unit() ? -1 : 1);
}

void MenuScreen::choose(int row) {
    if (std::exchange(m_chosen, row) != row)
        m_player.sound().play({Tone::MenuMove});
}

void MenuScreen::activate(int step) {
    const MenuItem item = items()[m_chosen];
    if (item.adjust)
        item.adjust(step);
    else
        item.pick();
    m_player.sound().play({Tone::MenuPick});
}

void MenuScreen::drawMenu(const Page& page) {
    const Box box = menuBox();
    const double size = 14.5 * page.unit;
    int row = 0;
    for (const MenuItem& item : items()) {
        const double top = box.top + row * rowHeight * page.unit;
        const Box button = snapped({box.left, top + 2 * page.unit, box.right, top + (rowHeight - 2) * page.unit});
        Color ink = page.colors.text;
        Vec2 middle = button.center();
        if (row++ == m_chosen) {
            page.painter.solid(button, page.colors.accent, page.corner(8));
            ink = page.painter.inkFor(page.colors.accent);
            middle.y -= page.painter.theme == Theme::Flat ? 1.5 * page.unit : 0;
        } else {
            page.canvas.shape(button, {.fill = Paint(page.colors.faintText, 0.1), .corner = page.corner(8)});
        }

        if (item.value.empty()) {
            page.canvas.text(item.label, middle, {size, ink, Align::Center, button.width() - size});
            continue;
        }
        page.canvas.text(item.label, {button.left + size, middle.y}, {size, ink});
        const Vec2 value = {button.right - valueInset * page.unit, middle.y};
        page.canvas.text(item.value, value, {size, ink, Align::Center});
        if (item.adjust) {
            page.canvas.text("−", value - Vec2{signReach * page.unit, 0}, {size, ink, Align::Center});
            page.canvas.text("+", value + Vec2{signReach * page.unit, 0}, {size, ink, Align::Center});
        }
    }
}

} // namespace brickyard
