#include "runtime/player/screens/scroller.hpp"

namespace brickyard {
namespace {

// In page units.
constexpr double thumbWidth = 6;
constexpr double shortestThumb = 44;
constexpr double barReach = 14;

} // namespace

void Scroller::fit(const Page& page, const Box& view, double contentHeight) {
    m_view = view;
    m_unit = page.unit;
    m_contentHeight = contentHeight;
    move(0);
}

void Scroller::move(double distance) {
    m_offset = std::clamp(m_offset + distance, 0.0, range());
}

void Scroller::turnPage(PlayerKey key) {
    const double distance = key == PlayerKey::Home || key == PlayerKey::End ? range() : m_view.height() * 0.9;
    move(turnsBack(key) ? -distance : distance);
}

void Scroller::reveal(double top, double bottom) {
    move(std::min(top, std::max(m_offset, bottom - m_view.height())) - m_offset);
}

Box Scroller::thumb() const {
    const Box lane = track();
    const double length = std::max(std::min(shortestThumb * m_unit, lane.height() / 2),
                                   lane.height() * m_view.height() / m_contentHeight);
    const double top = lane.top + (lane.height() - length) * m_offset / range();
    return {lane.right - thumbWidth * m_unit, top, lane.right, top + length};
}

PointerDrag Scroller::grab(Vec2 pixel) {
    if (range() == 0 || !hits(m_view, pixel) || pixel.x < m_view.right - barReach * m_unit)
        return {};
    const Box held = thumb();
    const double grip = pixel.y >= held.top && pixel.y <= held.bottom ? pixel.y - held.top : held.height() / 2;
    return [this, grip](Vec2 to) {
        if (range() > 0)
            move((to.y - grip - thumb().top) * range() / std::max(1.0, track().height() - thumb().height()));
    };
}

void Scroller::drawBar(const Page& page) const {
    if (range() > 0)
        page.canvas.shape(thumb(), {.fill = Paint(page.colors.faintText, 0.5), .corner = page.corner(thumbWidth / 2)});
}

} // namespace brickyard
