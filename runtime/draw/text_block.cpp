#include "runtime/draw/text_block.hpp"

namespace brickyard {

void TextBlock::add(std::string_view text, double size, Paint paint, int maxLines) {
    size = m_canvas.legible(size);
    for (const std::string_view line : m_canvas.wrap(text, size, m_width, std::max(maxLines, 1))) {
        m_lines.push_back({std::string(line), m_height + size * lineSpacing / 2, {size, paint, m_align, m_width}});
        m_height += size * lineSpacing;
    }
}

void TextBlock::draw(Vec2 top) const {
    for (const Line& line : m_lines)
        m_canvas.text(line.text, top + Vec2{0, line.middle}, line.style);
}

} // namespace brickyard
