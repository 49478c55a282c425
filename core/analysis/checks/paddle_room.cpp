#include "core/analysis/checks/paddle_room.hpp"

#include "core/analysis/checks/reach/effort.hpp"
#include "core/analysis/checks/reach/placed_cell.hpp"
#include "core/base/trig.hpp"

#include <queue>

namespace brickyard {
namespace {

constexpr double depthTolerance = 0.02;
/// For all of a level's pieces, which share it by their numbers of cells.
constexpr std::int64_t paddleRoomEffort = 1'500'000;

bool endsAtRest(const Motion& motion) {
    return motion.kind == MotionKind::Path && motion.end == PathEnd::Stop;
}

/// Seconds after which a piece does nothing new, or little if its periods have no small common multiple.
double secondsToRepeat(const Piece& piece) {
    constexpr int mostPeriods = 64;
    double settled = 0;
    double longest = 0;
    for (const Motion& motion : piece.motion) {
        if (endsAtRest(motion))
            settled = std::max(settled, std::abs(motion.seconds) * (2 + std::abs(motion.phase)));
        else
            longest = std::max(longest, std::abs(motion.seconds));
    }
    int periods = 1;
    const auto isBack = [&](const Motion& motion) {
        const double count = periods * longest / motion.seconds;
        return endsAtRest(motion) || std::abs(count - std::round(count)) < 1e-6;
    };
    while (periods < mostPeriods && !std::all_of(piece.motion.begin(), piece.motion.end(), isBack))
        ++periods;
    return settled + periods * longest;
}

/// Looks for the lowest point that a piece's bricks get to between the sides of the board.
class DepthSearch {
public:
    struct Low {
        double y = 0;
        int copy = 0;
        double clock = 0;
    };

    DepthSearch(const Stage& stage, int index, bool runs)
        : m_part(stage.parts[index + 1]), m_width(stage.layout.width) {
        const Piece& piece = stage.pieces[index];
        m_seconds = runs ? secondsToRepeat(piece) : 0;
        // With one motion that repeats, each copy goes where the first does.
        m_copies = runs && piece.motion.size() == 1 && !endsAtRest(piece.motion[0]) ? 1 : piece.copies;
        const auto cells = std::ssize(piece.grid.cells());
        m_steps =
            std::min(paddleRoomEffort * cells * piece.copies / (stage.slotCount() - std::ssize(stage.grid.cells())),
                     paddleRoomEffort / 4);
        // A path does its turning at its corners, far faster than on average.
        const Track::Bounds& most = m_part.track.bounds();
        m_speed = most.speed + 2 * pi * (most.spin + 16 * most.meanPathSpin) * m_part.reach;

        std::vector<bool> counts(cells);
        piece.grid.forEachBrick([&](Cell cell, const Brick& brick) {
            const auto count = [&](Cell each) { counts[piece.grid.indexOf(each)] = true; };
            if (isSolid(brick.kind))
                count(cell);
            if (infoOf(brick.kind).grows)
                forEachAround(m_part.figure, cell, [&](Cell next) {
                    if (piece.grid.at(next) == nullptr || !hasChannel(piece.grid.at(next)->kind))
                        count(next);
                });
        });
        for (int each = 0; each < cells; ++each)
            if (counts[each])
                m_bricks.push_back({{each % piece.grid.columns(), each / piece.grid.columns()}});
    }

    /// Below `line`, of the bricks that are not wholly below `floor`.
    std::optional<Low> lowest(double line, double floor) {
        struct Span {
            double bound;
            int copy;
            double middle;
            double half;

            // A full order, so that every standard library takes them alike.
            bool operator<(const Span& other) const {
                return std::tie(bound, copy, middle) < std::tie(other.bound, other.copy, other.middle);
            }
        };
        Low low = {line};
        Effort effort(m_steps);
        std::priority_queue<Span> open;
        const auto look = [&](int copy, double middle, double half) {
            const Pose pose = m_part.track.poseAt(copy, middle);
            const double slack = m_speed * half;
            double bound = -never;
            for (Outlined& brick : m_bricks) {
                const Box box = PlacedCell{m_part.figure, brick.cell, pose}.box();
                if (box.bottom + slack <= low.y || box.right + slack < 0 || box.left - slack > m_width ||
                    box.top - slack > floor)
                    continue;
                const double y = lowestOf(brick, pose, floor);
                effort.spend(std::ssize(brick.outline) / 4);
                const bool wholly = box.left >= 0 && box.right <= m_width && y > -never;
                bound = std::max(bound, (wholly ? y : box.bottom) + slack);
                low = y > low.y ? Low{y, copy, middle} : low;
            }
            effort.spend(8 + std::ssize(m_bricks));
            if (slack > depthTolerance)
                open.push({bound, copy, middle, half});
        };
        for (int copy = 0; copy < m_copies; ++copy) {
            look(copy, 0, 0);
            if (m_seconds > 0)
                look(copy, m_seconds / 2, m_seconds / 2);
        }
        while (!open.empty() && std::min(open.top().bound, m_part.swept.bottom) > low.y + depthTolerance &&
               effort.spend()) {
            const Span span = open.top();
            open.pop();
            // In thirds, which fall in step with no period that halves or doubles another.
            for (const int third : {-1, 0, 1})
                look(span.copy, span.middle + third * span.half * 2 / 3, span.half / 3);
        }
        return low.y > line ? std::optional(low) : std::nullopt;
    }

    std::vector<Cell> cellsBelow(double line, double floor, const Low& when) {
        std::vector<Cell> cells;
        const Pose pose = m_part.track.poseAt(when.copy, when.clock);
        for (Outlined& brick : m_bricks)
            if (lowestOf(brick, pose, floor) > line)
                cells.push_back(brick.cell);
        return cells;
    }

private:
    struct Outlined {
        Cell cell;
        std::vector<Vec2> outline; ///< Made when first needed.
    };

    double lowestOf(Outlined& brick, const Pose& pose, double floor) const {
        if (brick.outline.empty())
            brick.outline = outlineOf(m_part.figure, brick.cell, depthTolerance);
        double top = never;
        double bottom = -never;
        Vec2 from = pose.toBoard(brick.outline.back());
        for (const Vec2 corner : brick.outline) {
            const Vec2 to = pose.toBoard(corner);
            if (const auto part = partBetween(from, to, 0, m_width)) {
                top = std::min({top, part->first.y, part->second.y});
                bottom = std::max({bottom, part->first.y, part->second.y});
            }
            from = to;
        }
        return top <= floor ? bottom : -never;
    }

    const Part& m_part;
    double m_width;
    double m_seconds = 0;
    double m_speed = 0; ///< Of its fastest point.
    int m_copies = 1;
    std::int64_t m_steps = 0;
    std::vector<Outlined> m_bricks; ///< The solid ones, and the cells in which one can grow.
};

} // namespace

std::optional<Intrusion> findIntrusion(const Stage& stage, int piece, bool runs) {
    const Layout& layout = stage.layout;
    const double line = paddleRoom(layout).top + 1e-6;
    const double floor = paddleRoom(layout).bottom;
    if (stage.parts[piece + 1].swept.bottom <= line)
        return std::nullopt;
    DepthSearch search(stage, piece, runs);
    const auto worst = search.lowest(line, floor);
    if (!worst)
        return std::nullopt;

    Intrusion intrusion = {.lift = std::ceil(worst->y - line)};
    const int grid = gridNumberOf(stage.pieces, {piece, worst->copy});
    for (const Cell cell : search.cellsBelow(line, floor, *worst))
        intrusion.cells.emplace_back(cell, grid);
    // What passed below the paddle must clear it too, and so must whatever a check of the moved piece would find.
    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds; ++round) {
        auto lower = search.lowest(line + intrusion.lift, never);
        if (!lower)
            lower = search.lowest(line + intrusion.lift, floor + intrusion.lift);
        if (!lower)
            break;
        intrusion.lift = std::ceil(lower->y - line);
    }
    return intrusion;
}

} // namespace brickyard
