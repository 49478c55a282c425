#include "core/sim/stage.hpp"

#include "core/base/trig.hpp"

#include <numeric>

namespace brickyard {
namespace {

std::vector<DropOdds> dropOddsOf(const Rules& rules) {
    const auto& weights = rules.dropWeights.values;
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<DropOdds> odds;
    double sum = 0;
    for (const PowerUpInfo& info : powerUps) {
        sum += rules.dropWeights[info.id];
        if (rules.dropChance > 0 && rules.dropWeights[info.id] > 0)
            odds.push_back({info.id, sum / total * rules.dropChance});
    }
    return odds;
}

int spareRowsOf(const BrickGrid& grid, const Layout& layout) {
    const bool room = layout.cellBox({0, grid.rows()}).bottom + layout.roomToServe() <= layout.paddleTop;
    return room && hasTrait(grid, &BrickKindInfo::grows) ? 1 : 0;
}

} // namespace

Stage::Stage(BrickGrid ownGrid, std::vector<Piece> ownPieces, const Rules& ownRules)
    : rules(ownRules), grid(std::move(ownGrid)), pieces(std::move(ownPieces)),
      layout(layOut(rules, grid.columns(), grid.rows())), field(startingField(grid, spareRowsOf(grid, layout))),
      dropOdds(dropOddsOf(rules)), toBreak(field.breakableCount()),
      flattest(upwardAt(radians(90 - rules.ballMinAngle))), steepest(upwardAt(radians(rules.ballMinLean))) {
    parts.reserve(pieces.size() + 1);
    parts.emplace_back(grid, layout);
    place(grid, {});
    wired = hasBrick(grid, isWired);
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const Piece& piece = pieces[index];
        parts.emplace_back(piece, layout);
        pieceFields.insert(pieceFields.end(), piece.copies, startingField(piece.grid));
        toBreak += piece.copies * pieceFields.back().breakableCount();
        for (int copy = 0; copy < piece.copies; ++copy)
            place(piece.grid, {index, copy});
        wired = wired || hasBrick(piece.grid, isWired);
        if (piece.whileChannel != 0)
            circuits[piece.whileChannel - 1].drivesPieces = true;
    }
    plain = pieces.empty() && parts[0].portals.rows() == 0;
    hpToBreak = totalHp;
    if (wired)
        wire();
}

void Stage::place(const BrickGrid& bricks, GridPlace where) {
    m_grids.push_back({where, m_slotCount});
    m_slotCount += static_cast<int>(bricks.cells().size());
    totalHp += bricks.totalHp();
    heals = heals || hasTrait(bricks, &BrickKindInfo::heals);
}

void Stage::wire() {
    for (const BrickId id : bricksWhere([](BrickId, const Brick& brick) { return isWired(brick); })) {
        const Brick brick = tidied(*designOf(id));
        Circuit& own = circuits[brick.channel - 1];
        switch (infoOf(brick.kind).wiring) {
        case Wiring::Flips: own.switches.push_back(id); break;
        case Wiring::Unlocks: own.keys.push_back(id); break;
        case Wiring::Opens: own.gates.push_back(id); break;
        case Wiring::Leads: own.portals.push_back(id); break;
        case Wiring::None: break;
        }
        own.opensGates = own.opensGates || (infoOf(brick.kind).wiring == Wiring::Opens && !brick.open);
        if (brick.goal)
            goals.push_back(id);
        if (brick.every > 0)
            droppers.push_back(id);
    }
    if (goals.empty())
        return;
    toBreak = static_cast<int>(goals.size());
    hpToBreak = 0;
    for (const BrickId goal : goals)
        hpToBreak += designOf(goal)->hp;
}

StagePtr makeStage(BrickGrid grid, const Rules& rules) {
    return std::make_shared<Stage>(std::move(grid), std::vector<Piece>(), rules);
}

StagePtr makeStage(const Level& level, const Rules& rules) {
    return std::make_shared<Stage>(level.grid, level.pieces, rules);
}

StagePtr makeStage(const Pack& pack, int index) {
    const Level& level = pack.levels[index];
    return makeStage(level, rulesFor(pack, level, index));
}

} // namespace brickyard
