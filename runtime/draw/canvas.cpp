#include "runtime/draw/canvas.hpp"

#include "core/base/trig.hpp"

#include <cmath>

namespace brickyard {
namespace {

constexpr int largestGlyphSize = 400;
constexpr double legiblePoints = 12;
constexpr std::size_t longestLineBytes = 400;
/// A dither has no outline, so its sprite's edge width says whether its edge is smooth.
constexpr float smoothDither = 1;

/// Large sizes come in steps, so that zooming does not fill the atlas.
int glyphSizeFor(double size) {
    const int whole = static_cast<int>(std::clamp(size + 0.5, 1.0, double{largestGlyphSize}));
    return whole <= 40 ? whole : whole - whole % (whole <= 100 ? 4 : 10);
}

/// The longest start of `text` within `bytes` that ends between two characters.
std::string_view wholeCharacters(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80)
        --bytes;
    return text.substr(0, bytes);
}

std::string_view fittingStart(Font& font, std::string_view text, int size, double room) {
    text = wholeCharacters(text, longestLineBytes);
    for (double width = 0; !text.empty() && (width = font.widthOf(text, size)) > room;)
        text = wholeCharacters(text, static_cast<std::size_t>(text.size() * std::clamp(room / width, 0.0, 0.999)));
    return text;
}

void setDetails(Canvas::Sprite& sprite, double a, double b, double c, double d) {
    sprite.details[0] = static_cast<float>(a);
    sprite.details[1] = static_cast<float>(b);
    sprite.details[2] = static_cast<float>(c);
    sprite.details[3] = static_cast<float>(d);
}

} // namespace

Box snapped(const Box& box) {
    return {std::round(box.left), std::round(box.top), std::round(box.right), std::round(box.bottom)};
}

std::array<Box, 4> sidesAround(const Box& hole, const Box& all) {
    const double left = std::clamp(hole.left, all.left, all.right);
    const double right = std::clamp(hole.right, left, all.right);
    const double top = std::clamp(hole.top, all.top, all.bottom);
    const double bottom = std::clamp(hole.bottom, top, all.bottom);
    return {Box{all.left, all.top, all.right, top}, Box{all.left, bottom, all.right, all.bottom},
            Box{all.left, top, left, bottom}, Box{right, top, all.right, bottom}};
}

void Canvas::setBounds(const Box& bounds) {
    // Panels can squeeze a canvas to less than nothing.
    m_bounds = {bounds.left, bounds.top, std::max(bounds.left, bounds.right), std::max(bounds.top, bounds.bottom)};
}

void Canvas::reset(const Box& bounds) {
    setBounds(bounds);
    m_point = 0;
    m_sprites.clear();
    m_batches.clear();
    m_mosaicCells.clear();
    m_mosaicUsed = 0;
    m_font.makeRoom();
}

void Canvas::use(Program program) {
    if (m_batches.empty() || (m_batches.back().program != program &&
                              (program != Program::Shapes || m_batches.back().program != Program::FreeShapes)))
        m_batches.push_back({program, static_cast<int>(m_sprites.size()), 0, m_clip});
}

void Canvas::setClip(const std::optional<Box>& clip) {
    m_clip = clip;
    m_batches.push_back({Program::Shapes, static_cast<int>(m_sprites.size()), 0, m_clip});
}

void Canvas::place(std::size_t first, const Pose& pose) {
    for (Sprite& sprite : std::span(m_sprites).subspan(first)) {
        const Vec2 center = pose.toBoard({sprite.x, sprite.y});
        const Vec2 down = pose.turned({sprite.downX, sprite.downY});
        sprite.x = static_cast<float>(center.x);
        sprite.y = static_cast<float>(center.y);
        sprite.downX = static_cast<float>(down.x);
        sprite.downY = static_cast<float>(down.y);
        sprite.margin = std::max(sprite.margin, 1.0F);
        if (sprite.ditherCell > 0)
            sprite.details[1] = smoothDither;
    }
}

void Canvas::fade(std::size_t first, double opacity) {
    const int share = static_cast<int>(opacity * 256);
    for (Sprite& sprite : std::span(m_sprites).subspan(first))
        for (Paint* paint : {&sprite.first, &sprite.second, &sprite.third})
            for (std::uint8_t* part : {&paint->red, &paint->green, &paint->blue, &paint->alpha})
                *part = static_cast<std::uint8_t>(*part * share >> 8);
}

Canvas::Sprite& Canvas::add(Program program, const Box& box) {
    if (m_batches.empty() || m_batches.back().program != program)
        use(program);
    ++m_batches.back().count;
    const Vec2 center = box.center();
    // Filled in where it lies, since copying one that was just written stalls the processor.
    Sprite& sprite = m_sprites.emplace_back();
    sprite.x = static_cast<float>(center.x);
    sprite.y = static_cast<float>(center.y);
    sprite.halfWidth = static_cast<float>(std::max(box.width(), 0.0) / 2);
    sprite.halfHeight = static_cast<float>(std::max(box.height(), 0.0) / 2);
    sprite.downY = 1;
    return sprite;
}

[[gnu::flatten]] void Canvas::turned(const Box& box, Vec2 down, const Shape& shape) {
    Sprite& sprite = add(Program::Shapes, box);
    sprite.downX = static_cast<float>(down.x);
    sprite.downY = static_cast<float>(down.y);
    sprite.margin = static_cast<float>(1 + shape.glow + shape.ditherCell);
    sprite.ditherCell = static_cast<float>(shape.ditherCell);
    const double largestCorner = std::min(sprite.halfWidth, sprite.halfHeight);
    setDetails(sprite, std::clamp(shape.corner, -largestCorner, largestCorner),
               shape.ditherCell > 0 ? 0 : shape.edgeWidth, shape.glow,
               shape.ditherCell > 0 ? shape.dissolved : (shape.glow > 0 ? shape.glowStrength : 0));
    sprite.first = shape.fill;
    sprite.second = shape.fillBelow.value_or(shape.fill);
    sprite.third = shape.edge;
}

void Canvas::disc(Vec2 center, double radius, Shape shape) {
    shape.corner = radius;
    turned(boxAround(center, 2 * radius, 2 * radius), {0, 1}, shape);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Shape shape) {
    const Vec2 span = to - from;
    const double length = std::sqrt(dot(span, span));
    shape.corner = width / 2;
    turned(boxAround(from + span * 0.5, width, length + width), length > 0 ? span * (1 / length) : Vec2{0, 1}, shape);
}

void Canvas::bent(const Box& box, Bend bend, const Shape& shape) {
    if (bend.radius <= 0) {
        turned(box, {0, 1}, shape);
        return;
    }
    placed({}, [&] { turned(box, {0, 1}, shape); });
    Sprite& sprite = m_sprites.back();
    sprite.bendRadius = static_cast<float>(bend.radius);
    sprite.endGap = static_cast<float>(bend.endGap);
    sprite.margin += std::max(-sprite.endGap, 0.0F);
}

void Canvas::sector(Vec2 center, Vec2 outward, double inner, double outer, double turns, const Shape& shape) {
    const double radius = (inner + outer) / 2;
    placed({center + outward * radius, {-outward.y, outward.x}},
           [&] { bent(boxAround({}, 2 * pi * radius * turns, outer - inner), {radius}, shape); });
}

void Canvas::wash(const Box& box, const Wash& wash) {
    Sprite& sprite = add(Program::Wash, box);
    sprite.ditherCell = static_cast<float>(wash.ditherCell);
    setDetails(sprite, wash.pool.center().x, wash.pool.center().y, 2 / wash.pool.width(), 2 / wash.pool.height());
    sprite.first = wash.top;
    sprite.second = wash.bottom;
    sprite.third = wash.light;
}

std::span<Paint> Canvas::mosaic(const Box& box, int columns, int rows) {
    const int first = m_mosaicUsed;
    setDetails(add(Program::Mosaic, box), first, columns, rows, 0);
    m_mosaicUsed += columns * rows;
    m_mosaicCells.resize((m_mosaicUsed + mosaicWidth - 1) / mosaicWidth * mosaicWidth);
    return std::span(m_mosaicCells).subspan(first, columns * rows);
}

double Canvas::legible(double size) const {
    double least = std::min<double>(std::ceil(legiblePoints * m_point), largestGlyphSize);
    while (glyphSizeFor(least) < least)
        ++least;
    return std::max(size, least);
}

double Canvas::textWidth(std::string_view text, double size) {
    return m_font.widthOf(wholeCharacters(text, longestLineBytes), glyphSizeFor(size));
}

double Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
    text = wholeCharacters(text, longestLineBytes);
    int size = glyphSizeFor(style.size);
    double width = m_font.widthOf(text, size);
    if (width > style.maxWidth) {
        size = std::min(size, glyphSizeFor(legible(size * std::max(0.75, style.maxWidth / width) - 1)));
        width = m_font.widthOf(text, size);
    }
    std::string shortened;
    if (width > style.maxWidth) {
        shortened = std::string(fittingStart(m_font, text, size, style.maxWidth - size)) + "…";
        text = shortened;
        width = m_font.widthOf(text, size);
    }

    const double x = std::round(at.x - width * static_cast<int>(style.align) / 2);
    const double baseline = std::round(at.y + size * Font::capHeight / 2);
    if (onText && !text.empty())
        onText(text, {x, baseline - size * Font::capHeight, x + width, baseline}, size);
    for (const Glyph& glyph : m_font.layOut(text, size)) {
        const Vec2 corner = {x + glyph.left, baseline + glyph.top};
        Sprite& sprite = add(Program::Shapes, {corner.x, corner.y, corner.x + glyph.width, corner.y + glyph.height});
        sprite.ditherCell = -1;
        setDetails(sprite, glyph.atlasX, glyph.atlasY, 0, 0);
        sprite.first = style.paint;
    }
    return width;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, double size, double width, std::size_t maxLines) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() + 1 < maxLines) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::string_view line = fittingStart(m_font, paragraph, glyphSizeFor(size), width);
        if (line.size() < paragraph.size()) {
            if (line.empty())
                break;
            line = line.substr(0, paragraph.substr(0, line.size() + 1).rfind(' '));
        }
        lines.push_back(line);
        text.remove_prefix(line.size());
        if (!text.empty() && (text[0] == ' ' || text[0] == '\n'))
            text.remove_prefix(1);
    }
    if (!text.empty())
        lines.push_back(text);
    return lines;
}

} // namespace brickyard
