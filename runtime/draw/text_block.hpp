#pragma once

#include "runtime/draw/canvas.hpp"

namespace brickyard {

/// Paragraphs, wrapped to one width, that can be measured before they are drawn. Lengths are pixels.
class TextBlock {
public:
    TextBlock(Canvas& canvas, double width, Align align = Align::Center)
        : m_canvas(canvas), m_width(width), m_align(align) {}

    /// Never too small to read. Empty text takes no room, and what is left after `maxLines` is cut short.
    void add(std::string_view text, double size, Paint paint, int maxLines = 12);
    void skip(double height) { m_height += height; }

    double width() const { return m_width; }
    double height() const { return m_height; }
    /// `top` is the left end, the middle or the right end of the top edge, as the lines are aligned.
    void draw(Vec2 top) const;

    static constexpr double lineSpacing = 1.35;

private:
    struct Line {
        std::string text;
        double middle;
        TextStyle style;
    };

    Canvas& m_canvas;
    double m_width;
    Align m_align;
    double m_height = 0;
    std::vector<Line> m_lines;
};

} // namespace brickyard
