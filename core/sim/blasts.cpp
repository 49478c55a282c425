#include "core/sim/bodies.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>

// What a broken brick does to those around it.

namespace brickyard {
namespace {

constexpr int grownShades = 6;

template <typename Visit>
void forEachNeighbour(const GameState& game, BrickId cell, Visit visit) {
    const Field& field = game.fieldOf(cell.grid);
    const bool closed = cell.grid != 0 && field.columns() > 2 && game.stage->partOf(cell.grid).figure.closed();
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
            const BrickId neighbour(closed ? (column + field.columns()) % field.columns() : column, row, cell.grid);
            if (neighbour != cell && field.contains(neighbour))
                visit(neighbour);
        }
    }
}

/// The bricks of other grids within a cell's longer side of the blast's centre.
std::vector<BrickId> caughtInBlast(const GameState& game, BrickId blast, double time) {
    const double reach = game.stage->partOf(blast.grid).figure.blastReach();
    const Vec2 center = centerOf(game, blast, time);
    std::vector<BrickId> caught;
    for (int grid = 0; grid < game.stage->gridCount(); ++grid) {
        const Body body = bodyOf(game, grid);
        if (grid == blast.grid || (grid != 0 && body.part.swept.squaredDistanceTo(center) > reach * reach))
            continue;
        const Vec2 point = body.poseAt(time).toOwn(center);
        body.part.figure.forEachSolidIn(body.field, grown(boxOf(point, point), reach), [&](Cell cell) {
            if (isBreakable(body.field.at(cell).kind) && body.part.figure.gapTo(cell, point).distance <= reach)
                caught.emplace_back(cell, grid);
        });
    }
    return caught;
}

} // namespace

void Engine::explode(BrickId cell) {
    report([&] { return Event{.type = EventType::Blast, .position = centerOf(cell), .cell = cell}; });
    // Marked first, so that the blast spares what grows from its own victims.
    std::array<BrickId, 8> neighbours;
    int count = 0;
    forEachNeighbour(m_game, cell, [&](BrickId neighbour) {
        if (isBreakable(m_game.brickAt(neighbour).kind))
            neighbours[count++] = neighbour;
    });
    const auto others = m_game.pieceFields.empty() ? std::vector<BrickId>() : caughtInBlast(m_game, cell, m_now);
    for (int index = 0; index < count; ++index)
        strike(neighbours[index], Force::Shatter, nullptr);
    for (const BrickId victim : others)
        strike(victim, Force::Shatter, nullptr);
}

[[gnu::noinline]] void Engine::growAround(BrickId cell) {
    forEachNeighbour(m_game, cell, [&](BrickId neighbour) {
        const LiveBrick before = m_game.brickAt(neighbour);
        if (before.kind != BrickKind::Empty || touchesBall(neighbour))
            return;
        const auto shade = static_cast<std::uint8_t>(m_game.random.inRange(1, grownShades));
        m_game.fieldOf(cell.grid).set(neighbour, {BrickKind::Normal, 1, shade, before.dropSpent});
        m_game.toBreak += m_game.stage->goals.empty() ? 1 : 0;
        report([&] {
            return Event{.type = EventType::Grow, .position = centerOf(neighbour), .cell = neighbour, .hp = 1};
        });
    });
    replanFlights();
}

bool Engine::touchesBall(BrickId cell) const {
    return std::any_of(m_game.balls.begin(), m_game.balls.end(),
                       [&](const Ball& ball) { return touches(m_game, cell, positionOf(m_game, ball, m_now), m_now); });
}

} // namespace brickyard
