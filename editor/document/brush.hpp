#pragma once

#include "core/pack/brick_grid.hpp"
#include "core/pack/generator_recipe.hpp"

namespace brickyard {

/// Which of a brick's properties are painted. The rest stay as they are.
struct BrushParts {
    bool kind = true; ///< Without it, empty cells stay empty.
    bool hp = true;
    bool color = true;
    bool drop = true; ///< With how often it falls.
    bool points = true;
    bool channel = true; ///< With whether a gate starts open.
    bool goal = true;

    static BrushParts only(bool BrushParts::*part) {
        BrushParts parts = {false, false, false, false, false, false, false};
        parts.*part = true;
        return parts;
    }
    bool operator==(const BrushParts&) const = default;
};

/// An unbreakable brick holds only one that falls again and again.
constexpr bool canHoldDrop(BrickKind kind) {
    return infoOf(kind).wiring != Wiring::Leads;
}

struct Brush {
    Brick brick = {.color = Color::hex(0x38bdf8)};
    BrushParts parts;

    /// What a cell holds once it is painted, without what means nothing for its kind. Null is an empty cell.
    std::optional<Brick> over(const Brick* existing) const;

    bool operator==(const Brush&) const = default;
};

inline constexpr int maxBrushSize = 16;

enum class GradientOver : std::uint8_t { Color, Hp };

/// All that the tools' options set.
struct ToolSettings {
    Brush brush;
    int size = 1; ///< Of the brush, the eraser and lines, in cells.
    Symmetry symmetry = Symmetry::None;
    bool filled = false;    ///< Rectangles and ellipses.
    bool contiguous = true; ///< Otherwise fill and wand take every like cell of the level.
    GradientOver gradientOver = GradientOver::Color;
    Color gradientColor = Color::hex(0xe879f9); ///< A gradient runs from the brush's value to this one.
    int gradientHp = 5;
    std::string text = "HI";
    BrickGrid stamp;

    bool operator==(const ToolSettings&) const = default;
};

} // namespace brickyard
