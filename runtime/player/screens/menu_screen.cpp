#include "runtime/player/screens/menu_screen.hpp"

#include <cmath>

namespace brickyard {
namespace {

// In page units.
constexpr double labelSize = 14.5;
constexpr double buttonGap = 4;
constexpr double valueWidth = 66;
constexpr double knobRadius = 8;

double buttonHeight(const Page& page) {
    return std::ceil(std::max(32 * page.unit, page.canvas.fingerSize()));
}

double rowPitch(const Page& page) {
    return buttonHeight(page) + std::round(buttonGap * page.unit);
}

/// Returns its track.
Box drawSlider(const Page& page, const MenuSlider& slider, double left, Vec2 right, Color ink) {
    const Box track = {left, right.y - 2 * page.unit, right.x, right.y + 2 * page.unit};
    const double x = track.left + track.width() * slider.value / slider.most;
    page.canvas.shape(track, {.fill = Paint(ink, 0.25), .corner = page.corner(2)});
    page.canvas.shape({track.left, track.top, x, track.bottom}, {.fill = ink, .corner = page.corner(2)});
    page.canvas.shape(boxAround({x, right.y}, 2 * knobRadius * page.unit, 2 * knobRadius * page.unit),
                      {.fill = ink, .corner = page.corner(knobRadius)});
    return track;
}

/// Returns the track of its slider, if it has one.
Box drawButton(const Page& page, const Box& button, const MenuItem& item, bool chosen) {
    const double size = labelSize * page.unit;
    Color ink = page.colors.text;
    Vec2 middle = button.center();
    if (chosen) {
        page.painter.solid(button, page.colors.accent, page.corner(8));
        ink = page.painter.inkFor(page.colors.accent);
        middle.y -= page.painter.look.material == Material::Plain ? 1.5 * page.unit : 0;
    } else {
        page.canvas.shape(button, {.fill = Paint(page.colors.faintText, 0.1), .corner = page.corner(8)});
    }

    if (item.value.empty()) {
        page.canvas.text(item.label, middle, {size, ink, Align::Center, button.width() - size});
        return {};
    }
    const double labelWidth = page.canvas.text(item.label, {button.left + size, middle.y}, {size, ink});
    page.canvas.text(item.value, {button.right - size, middle.y}, {size, ink, Align::Right});
    if (!item.slider)
        return {};
    return drawSlider(page, *item.slider, button.left + labelWidth + 2.8 * size,
                      {button.right - (valueWidth + knobRadius) * page.unit, middle.y}, ink);
}

} // namespace

void MenuScreen::press(PlayerKey key) {
    const std::vector<MenuItem> all = items();
    const int count = static_cast<int>(all.size());
    m_chosen = std::min(m_chosen, count - 1);
    const MenuItem& item = all[m_chosen];
    const int side = key == PlayerKey::Left ? -1 : 1;
    if (key == PlayerKey::Up || key == PlayerKey::Down) {
        walkTo((m_chosen + (key == PlayerKey::Up ? count - 1 : 1)) % count);
    } else if (key == PlayerKey::Escape || key == PlayerKey::Pause) {
        back();
    } else if (turnsPages(key)) {
        choose(turnsBack(key) ? 0 : count - 1);
        m_scroller.turnPage(key);
    } else if (isArrow(key) && item.slider) {
        slideTo(m_chosen, item.slider->value + side);
    } else if (!isArrow(key) || !item.value.empty()) {
        activate(item);
    } else if (m_rowsPerColumn < count && (m_chosen >= m_rowsPerColumn) == (side < 0)) {
        walkTo(std::min(m_chosen + side * m_rowsPerColumn, count - 1));
    }
}

std::optional<int> MenuScreen::rowAt(Vec2 pixel) const {
    for (int row = 0; row < std::ssize(m_rows) && hits(m_scroller.view(), pixel); ++row)
        if (hits(m_rows[row].box, pixel + Vec2{0, m_scroller.offset()}))
            return row;
    return std::nullopt;
}

void MenuScreen::pointAt(Vec2 pixel) {
    if (const std::optional<int> row = rowAt(pixel))
        choose(*row);
}

PointerDrag MenuScreen::grab(Vec2 pixel) {
    const std::optional<int> row = rowAt(pixel);
    const std::optional<MenuSlider> slider = row ? items()[*row].slider : std::nullopt;
    if (!slider)
        return m_scroller.grab(pixel);
    const Box track = m_rows[*row].track;
    const double reach = 3 * track.height();
    if (pixel.x < track.left - reach || pixel.x > track.right + reach)
        return {};
    choose(*row);
    return [this, row = *row, most = slider->most, track](Vec2 to) {
        const double share = std::clamp((to.x - track.left) / std::max(1.0, track.width()), 0.0, 1.0);
        slideTo(row, static_cast<int>(std::lround(share * most)));
    };
}

void MenuScreen::click(Vec2 pixel) {
    if (const PointerDrag drag = grab(pixel))
        return drag(pixel);
    const std::optional<int> row = rowAt(pixel);
    if (!row)
        return clickOutside(pixel);
    m_chosen = *row;
    activate(items()[*row]);
}

void MenuScreen::choose(int row) {
    if (std::exchange(m_chosen, row) != row)
        m_player.sound().play({Tone::MenuMove});
}

void MenuScreen::walkTo(int row) {
    choose(row);
    const Box& box = m_rows[row].box;
    const double top = m_scroller.view().top;
    m_scroller.reveal(box.top - top - box.height() / 2, box.bottom - top + box.height() / 2);
}

void MenuScreen::activate(const MenuItem& item) {
    if (!item.pick)
        return;
    item.pick();
    m_player.sound().play({Tone::MenuPick});
}

void MenuScreen::slideTo(int row, int value) {
    const std::optional<MenuSlider> slider = items()[row].slider;
    if (!slider || value == slider->value || value < 0 || value > slider->most)
        return;
    slider->set(value);
    m_player.sound().play({Tone::MenuPick});
}

double MenuScreen::menuHeight(const Page& page, int columns) {
    const auto rows = (std::ssize(items()) + columns - 1) / columns;
    return static_cast<double>(rows) * rowPitch(page);
}

double MenuScreen::placeContent(const Page& page, const Box& view, double height) {
    const double margin = 8 * page.unit;
    m_scroller.fit(page, view, height + 2 * margin);
    return view.top + std::max(margin, (view.height() - height) / 2) - m_scroller.offset();
}

void MenuScreen::drawMenu(const Page& page, Vec2 topCenter, double width, int columns) {
    const std::vector<MenuItem> all = items();
    const int count = static_cast<int>(all.size());
    const double gap = rowPitch(page) - buttonHeight(page);
    const Vec2 pitch = {(width + gap) / columns, rowPitch(page)};
    m_chosen = std::min(m_chosen, count - 1);
    m_rowsPerColumn = (count + columns - 1) / columns;
    m_rows.clear();
    for (int row = 0; row < count; ++row) {
        const int column = row / m_rowsPerColumn;
        const Vec2 corner = {std::round(topCenter.x - width / 2 + column * pitch.x),
                             std::round(topCenter.y + gap / 2) + row % m_rowsPerColumn * pitch.y};
        const Box button = {corner.x, corner.y, corner.x + std::round(pitch.x - gap), corner.y + buttonHeight(page)};
        const Box track = drawButton(page, button, all[row], row == m_chosen);
        const Vec2 unscrolled = button.center() + Vec2{0, m_scroller.offset()};
        m_rows.push_back({boxAround(unscrolled, button.width() + gap + 1, pitch.y), track});
    }
    m_scroller.drawBar(page);
}

} // namespace brickyard
