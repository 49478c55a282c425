#pragma once

#include "runtime/player/flow/player_screen.hpp"
#include "runtime/player/screens/page.hpp"

namespace brickyard {

/// How far some content is scrolled, and its scroll bar.
class Scroller {
public:
    double offset() const { return m_offset; }
    const Box& view() const { return m_view; }
    /// Keeps the offset within the content.
    void fit(const Page& page, const Box& view, double contentHeight);
    void move(double distance);
    /// Page Up, Page Down, Home or End.
    void turnPage(PlayerKey key);
    /// Scrolls no further than needed to show that part of the content.
    void reveal(double top, double bottom);
    /// On the thumb, takes hold of it where it is. Elsewhere on the bar, brings its middle there.
    PointerDrag grab(Vec2 pixel);
    void drawBar(const Page& page) const;

private:
    double range() const { return std::max(0.0, m_contentHeight - m_view.height()); }
    Box track() const { return grown(m_view, -3 * m_unit); }
    Box thumb() const;

    Box m_view;
    double m_unit = 1;
    double m_offset = 0;
    double m_contentHeight = 0;
};

} // namespace brickyard
