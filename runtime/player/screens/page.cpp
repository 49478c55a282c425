#include "runtime/player/screens/page.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr double headingHeight = 60;
constexpr double lineSpacing = 1.45;

} // namespace

double pageUnit(const Box& window) {
    return std::min(window.width() / 370, window.height() / 540);
}

Box pageBody(const Box& window) {
    return {window.left, std::round(window.top + headingHeight * pageUnit(window)), window.right, window.bottom};
}

Box backButton(const Box& window) {
    const double unit = pageUnit(window);
    return snapped({12 * unit, 13 * unit, 56 * unit, 47 * unit});
}

void Scroller::fit(double contentHeight, double viewHeight) {
    m_contentHeight = contentHeight;
    m_viewHeight = viewHeight;
    move(0);
}

void Scroller::move(double distance) {
    m_offset = std::max(0.0, std::min(m_offset + distance, m_contentHeight - m_viewHeight));
}

void Scroller::reveal(double top, double bottom) {
    move(std::min(top, std::max(m_offset, bottom - m_viewHeight)) - m_offset);
}

PointerDrag Scroller::grab(const Box& window, Vec2 pixel) {
    const Box body = pageBody(window);
    if (m_contentHeight <= m_viewHeight || !hits(body, pixel) || pixel.x < body.right - 12 * pageUnit(window))
        return {};
    return [this, body](Vec2 to) {
        move((to.y - body.top) / body.height() * m_contentHeight - m_viewHeight / 2 - m_offset);
    };
}

void Scroller::drawBar(const Page& page) const {
    if (m_contentHeight <= m_viewHeight)
        return;
    const Box track = grown(pageBody(page.canvas.bounds()), -3 * page.unit);
    const double length = std::max(24 * page.unit, track.height() * m_viewHeight / m_contentHeight);
    const double top = track.top + (track.height() - length) * m_offset / (m_contentHeight - m_viewHeight);
    page.canvas.shape({track.right - 4 * page.unit, top, track.right, top + length},
                      {.fill = Paint(page.colors.faintText, 0.5), .corner = page.corner(2)});
}

Page::Page(Canvas& target, Theme theme)
    : canvas(target), unit(pageUnit(target.bounds())), painter(target, {{}, unit}, theme, 480),
      colors(colorsOf(theme)) {}

void Page::background() const {
    drawSurround(painter, {});
}

void Page::heading(std::string_view title, std::string_view aside) const {
    const Box& window = canvas.bounds();
    const double bottom = pageBody(window).top;
    canvas.wash({window.left, window.top, window.right, bottom}, {colors.surround, colors.surround});
    canvas.shape({window.left, bottom - std::max(1.0, std::round(unit * 0.7)), window.right, bottom},
                 {.fill = Paint(colors.frame, 0.7)});
    const Box back = backButton(window);
    panel(back);
    canvas.text("←", back.center(), {17 * unit, colors.text, Align::Center});

    const Vec2 start = {back.right + 14 * unit, back.center().y};
    const double end = window.right - 18 * unit;
    const double used = canvas.text(title, start, {22 * unit, colors.text, Align::Left, end - start.x});
    if (canvas.textWidth(aside, 11 * unit) < end - start.x - used - 20 * unit)
        canvas.text(aside, {end, start.y}, {11 * unit, colors.faintText, Align::Right});
}

void Page::panel(const Box& box, double opacity, bool chosen) const {
    canvas.shape(snapped(box), {.fill = Paint(mix(colors.board, colors.frame, chosen ? 0.25 : 0.08), opacity),
                                .corner = corner(9),
                                .edge = chosen ? colors.accent : mix(colors.board, colors.frame, 0.7),
                                .edgeWidth = std::max(1.0, std::round(unit * (chosen ? 1.8 : 0.7))),
                                .glow = chosen && painter.theme == Theme::Neon ? 8 * unit : 0});
}

double Page::paragraph(std::string_view text, Vec2 top, double width, double size, Color color, int maxLines) const {
    for (const std::string_view line : canvas.wrap(text, size * unit, width, maxLines)) {
        canvas.text(line, {top.x, top.y + size * unit * lineSpacing / 2}, {size * unit, color, Align::Center, width});
        top.y += size * unit * lineSpacing;
    }
    return top.y;
}

void Page::notice(std::string_view text) const {
    constexpr double size = 12;
    constexpr int maxLines = 4;
    const Box& window = canvas.bounds();
    const double width = std::min({canvas.textWidth(text, size * unit) + 1, window.width() - 50 * unit, 480 * unit});
    const double height =
        static_cast<double>(canvas.wrap(text, size * unit, width, maxLines).size()) * size * unit * lineSpacing;
    const Box box = boxAround({window.center().x, window.bottom - 22 * unit - height / 2}, width + 8 * unit, height);
    panel(grown(box, 9 * unit), 1, true);
    paragraph(text, {box.center().x, box.top}, width, size, colors.text, maxLines);
}

} // namespace brickyard
