#include "runtime/player/screens/page.hpp"

#include "runtime/draw/text_block.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr double headingHeight = 60;

double pageUnit(const Canvas& canvas) {
    return std::max(canvas.point(), std::min(canvas.bounds().width() / 370, canvas.bounds().height() / 540));
}

} // namespace

Page::Page(Canvas& target, const Look& look)
    : canvas(target), unit(pageUnit(target)), painter(target, {{}, unit}, look, 480), colors(look.colors) {}

Box Page::body() const {
    const Box& window = canvas.bounds();
    return {window.left, std::round(window.top + headingHeight * unit), window.right, window.bottom};
}

Box Page::backButton() const {
    const double side = std::ceil(std::max(38 * unit, canvas.fingerSize()));
    const Vec2 corner = {std::round(12 * unit), std::round((headingHeight * unit - side) / 2)};
    return {corner.x, corner.y, corner.x + side, corner.y + side};
}

void Page::background() const {
    drawSurround(painter, {});
}

void Page::heading(std::string_view title, std::string_view aside) const {
    const Box& window = canvas.bounds();
    const double bottom = body().top;
    canvas.wash({window.left, window.top, window.right, bottom}, {colors.surround, colors.surround});
    canvas.shape({window.left, bottom - std::max(1.0, std::round(unit * 0.7)), window.right, bottom},
                 {.fill = Paint(colors.frame, 0.7)});
    const Box back = backButton();
    panel(back);
    canvas.text("←", back.center(), {17 * unit, colors.text, Align::Center});

    const Vec2 start = {back.right + 14 * unit, back.center().y};
    const double room = window.right - 14 * unit - start.x;
    const double asideWidth = canvas.textWidth(aside, textSize(11));
    const bool beside = canvas.textWidth(title, 22 * unit) + 20 * unit + asideWidth < room;
    const bool below = !beside && !aside.empty() && asideWidth < room;
    canvas.text(title, start - Vec2{0, below ? 9 * unit : 0},
                {(below ? 19 : 22) * unit, colors.text, Align::Left, room});
    if (beside)
        canvas.text(aside, start + Vec2{room, 0}, {textSize(11), colors.faintText, Align::Right});
    else if (below)
        canvas.text(aside, start + Vec2{0, 13 * unit}, {textSize(11), colors.faintText});
}

void Page::panel(const Box& box, double opacity, bool chosen) const {
    canvas.shape(snapped(box), {.fill = Paint(mix(colors.board, colors.frame, chosen ? 0.25 : 0.08), opacity),
                                .corner = corner(9),
                                .edge = chosen ? colors.accent : mix(colors.board, colors.frame, 0.7),
                                .edgeWidth = std::max(1.0, std::round(unit * (chosen ? 1.8 : 0.7))),
                                .glow = chosen && painter.look.material == Material::Glowing ? 8 * unit : 0});
}

void Page::notice(std::string_view text) const {
    const Box& window = canvas.bounds();
    TextBlock block(canvas,
                    std::min({canvas.textWidth(text, textSize(12)) + 1, window.width() - 50 * unit, 480 * unit}));
    block.add(text, 12 * unit, colors.text);
    const Box box = boxAround({window.center().x, window.bottom - 22 * unit - block.height() / 2},
                              block.width() + 8 * unit, block.height());
    panel(grown(box, 9 * unit), 1, true);
    block.draw({box.center().x, box.top});
}

} // namespace brickyard
