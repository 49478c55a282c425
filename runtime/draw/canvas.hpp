#pragma once

#include "core/base/geometry.hpp"
#include "core/pack/color.hpp"
#include "core/sim/pieces/pose.hpp"
#include "runtime/draw/font.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

namespace brickyard {

/// A colour with its opacity already multiplied in. The default is nothing at all.
struct Paint {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    Paint() = default;
    Paint(Color color) : red(color.red), green(color.green), blue(color.blue), alpha(255) {}
    Paint(Color color, double opacity) {
        const int share = static_cast<int>(std::clamp(opacity, 0.0, 1.0) * 255);
        red = static_cast<std::uint8_t>(color.red * share / 255);
        green = static_cast<std::uint8_t>(color.green * share / 255);
        blue = static_cast<std::uint8_t>(color.blue * share / 255);
        alpha = static_cast<std::uint8_t>(share);
    }

    /// Adds to what is behind it and hides none of it.
    static Paint light(Color color, double strength) {
        Paint paint(color, strength);
        paint.alpha = 0;
        return paint;
    }
};

/// How a box is painted. Lengths are pixels.
struct Shape {
    Paint fill;
    std::optional<Paint> fillBelow; ///< The fill runs to this at the bottom, or in a dither's shadow.
    double corner = 0;              ///< The corners' radius. A negative one cuts them off straight.
    Paint edge;                     ///< Of the outline and the glow; in a dither, the highlight.
    double edgeWidth = 0;
    double glow = 0; ///< How far the edge shines, inwards and outwards.
    double glowStrength = 0.5;
    double ditherCell = 0; ///< Above 0, it is shaded from the upper left in square cells of this size.
    double dissolved = 0;  ///< The share of a dither's cells that are gone.
};

/// Curves a box into a part of a ring, about a point below its centre. Its width is measured along its middle.
struct Bend {
    double radius = 0; ///< Of its middle. 0 leaves it straight.
    double endGap = 0; ///< Cut from each end, evenly from the inner edge to the outer.
};

/// A large area, which has a cheaper shader than a shape: a vertical gradient under an elliptical pool of light.
struct Wash {
    Paint top;
    Paint bottom;
    Paint light;
    Box pool = {0, 0, 1, 1};
    double ditherCell = 0;
};

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
    double size = 16; ///< In pixels.
    Paint paint;
    Align align = Align::Left;
    double maxWidth = 1e9; ///< A longer line is set smaller while it stays legible, and then cut short.
};

inline Box boxAround(Vec2 center, double width, double height) {
    return {center.x - width / 2, center.y - height / 2, center.x + width / 2, center.y + height / 2};
}

/// The least upright box around `own`, which is in the pose's frame.
inline Box boxAround(const Pose& pose, const Box& own) {
    const Vec2 along = {std::abs(pose.across.x), std::abs(pose.across.y)};
    return boxAround(pose.toBoard(own.center()), own.width() * along.x + own.height() * along.y,
                     own.width() * along.y + own.height() * along.x);
}

inline bool hits(const Box& box, Vec2 point) {
    return box.squaredDistanceTo(point) == 0;
}

/// Without width or height if they are apart.
inline Box overlapOf(const Box& a, const Box& b) {
    const Vec2 corner = {std::max(a.left, b.left), std::max(a.top, b.top)};
    return {corner.x, corner.y, std::max(corner.x, std::min(a.right, b.right)),
            std::max(corner.y, std::min(a.bottom, b.bottom))};
}

/// What `hole` leaves of `all`: above, below, left and right.
std::array<Box, 4> sidesAround(const Box& hole, const Box& all);

/// With its sides on whole pixels.
Box snapped(const Box& box);

/// A frame's drawing, in framebuffer pixels, gathered for the renderer. It calls no OpenGL.
class Canvas {
public:
    /// Forgets what was drawn.
    void reset(const Box& bounds);
    const Box& bounds() const { return m_bounds; }
    /// Keeps what was drawn, for a canvas that holds several pictures.
    void setBounds(const Box& bounds);

    /// How many pixels make a point, which sets the least size of writing and buttons. After `reset` there is none.
    void setPoint(double pixels) { m_point = pixels; }
    double point() const { return m_point; }
    /// That size of text, or else the least that can be read.
    double legible(double size) const;
    static constexpr double fingerPoints = 44;
    double fingerSize() const { return fingerPoints * m_point; }

    void shape(const Box& box, const Shape& shape) { turned(box, {0, 1}, shape); }
    /// The box turned about its centre, so that its downward axis lies along the unit vector `down`.
    void turned(const Box& box, Vec2 down, const Shape& shape);
    void disc(Vec2 center, double radius, Shape shape);
    /// With round ends. The fill runs from `from` to `to`.
    void line(Vec2 from, Vec2 to, double width, Shape shape);
    /// One that is longer than its circle is a ring without a seam.
    void bent(const Box& box, Bend bend, const Shape& shape);
    /// A part of the ring between those radii: `turns` of it, with its middle along the unit vector `outward`.
    void sector(Vec2 center, Vec2 outward, double inner, double outer, double turns, const Shape& shape);
    void wash(const Box& box, const Wash& wash);

    /// Moves and turns the shapes and text that `draw()` adds. They keep smooth edges between whole pixels.
    template <typename Draw>
    void placed(const Pose& pose, Draw draw) {
        const std::size_t first = m_sprites.size();
        use(Program::FreeShapes);
        draw();
        place(first, pose);
    }
    /// What `draw()` adds shows only within `box`.
    template <typename Draw>
    void clipped(const Box& box, Draw draw) {
        const std::optional<Box> before = m_clip;
        setClip(overlapOf(snapped(box), visible()));
        draw();
        setClip(before);
    }
    template <typename Draw>
    void faded(double opacity, Draw draw) {
        const std::size_t first = m_sprites.size();
        draw();
        fade(first, opacity);
    }
    /// The bounds, less what is clipped.
    const Box& visible() const { return m_clip ? *m_clip : m_bounds; }

    /// A grid of plain cells as one sprite, to be filled in row by row before anything else is drawn.
    std::span<Paint> mosaic(const Box& box, int columns, int rows);

    /// One line, with the middle of its capitals at `at.y`. Returns its width.
    double text(std::string_view text, Vec2 at, const TextStyle& style);
    double textWidth(std::string_view text, double size);
    /// Breaks text into lines of at most `width`, at spaces where it can.
    std::vector<std::string_view> wrap(std::string_view text, double size, double width, std::size_t maxLines);

    /// Told of each line as it is written: its text, the box of its capitals and its size.
    std::function<void(std::string_view, const Box&, int)> onText;

    // For the renderer.

    /// FreeShapes draws all that Shapes does, and also what is bent or placed, at a higher price.
    enum class Program : std::uint8_t { Shapes, Wash, Mosaic, FreeShapes };
    static constexpr int mosaicWidth = 1024;

    /// One instance, as the shaders read it.
    struct Sprite {
        float x, y, halfWidth, halfHeight;
        float downX, downY, margin, ditherCell; ///< A negative cell marks a glyph.
        float details[4];
        Paint first, second, third;
        float bendRadius, endGap;
    };

    struct Batch {
        Program program;
        int first;
        int count;
        std::optional<Box> clip;
    };

    const std::vector<Sprite>& sprites() const { return m_sprites; }
    const std::vector<Batch>& batches() const { return m_batches; }
    /// The cells of every mosaic, in whole rows of `mosaicWidth`.
    const std::vector<Paint>& mosaicCells() const { return m_mosaicCells; }
    Font& font() { return m_font; }

private:
    /// Starts a batch, unless the last one will do.
    void use(Program program);
    Sprite& add(Program program, const Box& box);
    void place(std::size_t first, const Pose& pose);
    void fade(std::size_t first, double opacity);
    void setClip(const std::optional<Box>& clip);

    Box m_bounds;
    std::optional<Box> m_clip;
    double m_point = 0;
    std::vector<Sprite> m_sprites;
    std::vector<Batch> m_batches;
    std::vector<Paint> m_mosaicCells;
    int m_mosaicUsed = 0;
    Font m_font;
};

} // namespace brickyard
