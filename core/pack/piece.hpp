#pragma once

#include "core/pack/brick_grid.hpp"

namespace brickyard {

enum class MotionKind : std::uint8_t { Spin, Swing, Orbit, Path };
inline constexpr std::array<std::string_view, 4> motionKindNames = {"spin", "swing", "orbit", "path"};

enum class PathEnd : std::uint8_t { Bounce, Loop, Wrap, Stop };
inline constexpr std::array<std::string_view, 4> pathEndNames = {"bounce", "loop", "wrap", "stop"};

/// One part of how a piece moves. A member that its kind does not read is not saved.
struct Motion {
    MotionKind kind = MotionKind::Spin;
    double seconds = 4; ///< The period. A negative one runs backwards.
    double phase = 0;   ///< In periods.

    double degrees = 0; ///< Of a swing.
    Vec2 radius;        ///< Of an orbit.

    std::vector<Vec2> points; ///< Of a path, as offsets.
    PathEnd end = PathEnd::Bounce;
    double pause = 0; ///< Seconds at each point.
    bool smooth = false;
    bool ease = false;
    bool turn = false;

    /// How many times in a period a path is at one of its points.
    int visits() const {
        const int count = static_cast<int>(points.size());
        return end == PathEnd::Bounce ? 2 * (count - 1) : count;
    }
    bool operator==(const Motion&) const = default;
};

/// One way along straight lines through a path's points, and for a loop back to the first.
inline double lengthOf(const Motion& path) {
    double sum = path.end == PathEnd::Loop ? length(path.points.back() - path.points.front()) : 0;
    for (std::size_t index = 1; index < path.points.size(); ++index)
        sum += length(path.points[index] - path.points[index - 1]);
    return sum;
}

enum class PieceShape : std::uint8_t { Box, Round, Ring };
inline constexpr std::array<std::string_view, 3> pieceShapeNames = {"box", "round", "ring"};

/// A rigid grid of bricks, anywhere on the board. Lengths are board units, and angles degrees clockwise.
struct Piece {
    std::string name;
    Vec2 at; ///< Its centre.
    double angle = 0;
    std::optional<Vec2> cell; ///< Width and height. Absent: the level's.
    PieceShape shape = PieceShape::Box;
    double radius = 0; ///< A ring's outer one.
    double arc = 360;  ///< What a ring's columns share.
    std::vector<Motion> motion;
    int copies = 1;
    int whileChannel = 0; ///< Its clock runs only while that is on. 0: always.
    /// With a legend of its own, so that a tool treats it as any grid. A file holds one legend for the whole level.
    BrickGrid grid;

    bool operator==(const Piece&) const = default;
};

/// What a BrickId's `grid` stands for. Grid 0 is the level's own, and each copy of each piece follows in turn.
struct GridPlace {
    int piece = -1; ///< -1 for the level's own grid.
    int copy = 0;

    bool operator==(const GridPlace&) const = default;
};

inline int gridNumberOf(std::span<const Piece> pieces, GridPlace place) {
    int grid = place.piece < 0 ? 0 : 1 + place.copy;
    for (int earlier = 0; earlier < place.piece; ++earlier)
        grid += pieces[earlier].copies;
    return grid;
}

inline GridPlace placeOfGrid(std::span<const Piece> pieces, int grid) {
    GridPlace place = {-1, grid};
    for (int copies = 1; place.copy >= copies; copies = pieces[++place.piece].copies)
        place.copy -= copies;
    return place;
}

} // namespace brickyard
