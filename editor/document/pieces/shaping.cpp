#include "editor/document/pieces/shaping.hpp"

#include "core/base/trig.hpp"
#include "core/pack/json/fields.hpp"
#include "editor/document/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace brickyard {
namespace {

constexpr double leastPeriod = 0.01;

double within(double value, fields::Number range) {
    return std::clamp(std::isnan(value) ? 0 : value, range.min, range.max);
}

template <typename Value, typename Form>
void clampValue(Value& /*value*/, const Form& /*form*/) {}

template <typename Value>
void clampValue(Value& value, const fields::Number& form) {
    value = static_cast<Value>(within(value, form));
}

void clampValue(Vec2& pair, const fields::Pair& form) {
    pair = {within(pair.x, form.each), within(pair.y, form.each)};
}

void clampValue(std::optional<Vec2>& pair, const fields::Pair& form) {
    if (pair)
        clampValue(*pair, form);
}

void clampValue(std::vector<Vec2>& points, const fields::ListOf<fields::Pair>& form) {
    for (Vec2& point : points)
        clampValue(point, form.each);
}

/// Holds each number of a motion or a piece to the range that the reader gives its key.
template <typename Object>
void clampFields(Object& object) {
    fields::each(fields::Of<Object>(),
                 [&]<typename Value, typename Form>(const fields::Key& key, Value Object::*member, const Form& form) {
                     Value& value = object.*member;
                     const Object usual;
                     if (!fields::onlyFor(object, key.name).empty()) {
                         value = usual.*member;
                     } else if (value != usual.*member || key.presence == fields::Presence::Required) {
                         // A `while` of 0 is no channel, and is not saved.
                         clampValue(value, form);
                     }
                 });
}

/// The least step along the rows or the columns after which the grid repeats itself.
int patternLength(const BrickGrid& grid, Cell step) {
    const int side = step.column != 0 ? grid.columns() : grid.rows();
    for (int tried = 1; tried < side; ++tried) {
        bool repeats = true;
        allCellsOf(grid).forEach([&](Cell cell) {
            const Cell later = cell + Cell{step.column * tried, step.row * tried};
            repeats = repeats && (!grid.contains(later) || grid.sortAt(later) == grid.sortAt(cell));
        });
        if (repeats)
            return tried;
    }
    return side;
}

} // namespace

double plainAngle(double degrees) {
    const double angle = std::remainder(degrees, 360);
    return angle == -180 ? 180 : angle + 0.0;
}

Piece keptValid(Piece piece, const Layout& layout) {
    clampFields(piece);
    if (piece.shape == PieceShape::Ring) {
        // With a cell of its own, no later change to the level's can make it too thick.
        Vec2& cell = piece.cell.emplace(piece.cell.value_or(layout.cellSize()));
        cell.y = std::min(cell.y, limits::distance / piece.grid.rows());
        piece.radius = std::max(piece.radius, cell.y * piece.grid.rows());
    }
    std::erase_if(piece.motion,
                  [](const Motion& motion) { return motion.kind == MotionKind::Path && motion.points.size() < 2; });
    for (Motion& motion : piece.motion) {
        clampFields(motion);
        if (motion.seconds == 0)
            motion.seconds = leastPeriod;
        if (motion.kind == MotionKind::Path && motion.pause * motion.visits() >= std::abs(motion.seconds))
            motion.pause = 0.9 * std::abs(motion.seconds) / motion.visits();
    }
    return piece;
}

BrickGrid stretched(const BrickGrid& grid, int columns, int rows, Cell shift) {
    const Cell pattern = {patternLength(grid, {1, 0}), patternLength(grid, {0, 1})};
    const auto source = [](int place, int repeat) { return (place % repeat + repeat) % repeat; };
    BrickGrid result = grid;
    result.resize(columns, rows);
    allCellsOf(result).forEach([&](Cell cell) {
        const Cell from = cell - shift;
        result.setSort(cell, grid.sortAt({source(from.column, pattern.column), source(from.row, pattern.row)}));
    });
    return result;
}

Piece withShape(Piece piece, PieceShape shape, const Layout& layout) {
    if (shape == PieceShape::Ring && piece.shape != shape) {
        const Vec2 cell = piece.cell.value_or(layout.cellSize());
        piece.radius = std::round(std::max(cell.x * piece.grid.columns() / (2 * pi), cell.y * (piece.grid.rows() + 1)));
    }
    piece.shape = shape;
    return piece;
}

double routeOf(const Motion& path) {
    return path.end == PathEnd::Bounce ? 2 * lengthOf(path) : lengthOf(path);
}

double easyPeriod(double distance) {
    constexpr double unitsPerSecond = 55;
    return std::max(2.0, roundedTo(distance / unitsPerSecond, 0.5));
}

Motion usualMotion(MotionKind kind, const Layout& layout) {
    const double size = std::round(layout.width / 8);
    switch (kind) {
    case MotionKind::Spin: return {.kind = kind, .seconds = 8};
    case MotionKind::Swing: return {.kind = kind, .seconds = 4, .degrees = 30};
    case MotionKind::Orbit: return {.kind = kind, .seconds = 6, .radius = {size, size}};
    case MotionKind::Path: break;
    }
    return {.kind = kind, .seconds = easyPeriod(4 * size), .points = {{}, {2 * size, 0}}};
}

std::string pieceName(const Level& level, int piece) {
    const Piece& named = level.pieces[piece];
    if (!named.name.empty())
        return named.name;
    const bool thin = named.grid.rows() == 1 || named.grid.columns() == 1;
    const std::array<const char*, 3> words = {thin ? "Bar" : "Block", "Pegs", "Ring"};
    return fmt::format("{} {}", words[static_cast<int>(named.shape)], piece + 1);
}

std::string describePiece(const Piece& piece) {
    std::string words = fmt::format("{} × {}", piece.grid.columns(), piece.grid.rows());
    for (const Motion& motion : piece.motion) {
        words += &motion == piece.motion.data() ? " · " : ", ";
        words += motionKindNames[static_cast<int>(motion.kind)];
    }
    return piece.copies > 1 ? fmt::format("{} · {} copies", words, piece.copies) : words;
}

} // namespace brickyard
