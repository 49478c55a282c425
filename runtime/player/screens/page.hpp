#pragma once

#include "runtime/player/flow/player_screen.hpp"
#include "runtime/scene/painter.hpp"

namespace brickyard {

/// The length, in pixels, that menus and pages are measured in. It grows with the window, so any display scale suits.
double pageUnit(const Box& window);

/// What a page shows of its content: all but its heading.
Box pageBody(const Box& window);
Box backButton(const Box& window);

inline bool hits(const Box& box, Vec2 point) {
    return box.squaredDistanceTo(point) == 0;
}

/// How far a page's body is scrolled.
class Scroller {
public:
    double offset() const { return m_offset; }
    /// Keeps the offset within the content.
    void fit(double contentHeight, double viewHeight);
    void move(double distance);
    /// Scrolls no further than needed to show that part of the content.
    void reveal(double top, double bottom);
    PointerDrag grab(const Box& window, Vec2 pixel);
    void drawBar(const struct Page& page) const;

private:
    double m_offset = 0;
    double m_contentHeight = 0;
    double m_viewHeight = 0;
};

/// The parts that the player's screens are drawn from.
struct Page {
    Page(Canvas& target, Theme theme);

    /// Fills the window.
    void background() const;
    /// The title and the way back. It covers content that has scrolled under it, so draw it last.
    void heading(std::string_view title, std::string_view aside = {}) const;
    void panel(const Box& box, double opacity = 1, bool chosen = false) const;
    /// Centred lines from `top` down. Returns the y below them.
    double paragraph(std::string_view text, Vec2 top, double width, double size, Color color, int maxLines) const;
    void notice(std::string_view text) const;
    double corner(double radius) const { return painter.theme == Theme::Dither ? 0 : radius * unit; }

    Canvas& canvas;
    double unit;
    Painter painter;
    const ThemeColors& colors;
};

} // namespace brickyard
