#include "core/sim/stage.hpp"

#include "core/base/hasher.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace brickyard {
namespace {

/// The least room above the paddle in which a waiting ball touches no brick.
double roomToServe(const Layout& layout) {
    return 2 * layout.ballRadius + 2;
}

bool hasTrait(const BrickGrid& grid, bool BrickKindInfo::*trait) {
    const auto hasIt = [trait](const LegendEntry& entry) { return infoOf(entry.brick.kind).*trait; };
    return std::any_of(grid.legend().begin(), grid.legend().end(), hasIt) &&
           std::any_of(grid.cells().begin(), grid.cells().end(),
                       [&](SortId sort) { return sort != noBrick && infoOf(grid.brickOf(sort)->kind).*trait; });
}

Field startingField(const BrickGrid& grid, const Layout& layout) {
    const bool growsBelow = hasTrait(grid, &BrickKindInfo::grows) &&
                            layout.cellBox({0, grid.rows()}).bottom + roomToServe(layout) <= layout.paddleTop;
    Field field(grid.columns(), grid.rows() + (growsBelow ? 1 : 0));
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (const Brick* brick = grid.at({column, row}); brick != nullptr && isSolid(brick->kind))
                field.set({column, row}, {.kind = brick->kind, .hp = static_cast<std::uint8_t>(brick->hp)});
        }
    }
    return field;
}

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

} // namespace

Cell Layout::cellAt(Vec2 point) const {
    return {static_cast<int>(std::floor(point.x / cellWidth)),
            static_cast<int>(std::floor((point.y - gridTop) / cellHeight))};
}

Layout layOut(const Rules& rules, int columns, int rows) {
    Layout layout{.width = rules.boardWidth, .height = rules.boardHeight, .columns = columns, .rows = rows};
    layout.ballRadius = std::min(rules.ballRadius, std::min(layout.width, layout.height) / 10);

    const double lift = std::min(rules.paddleLift, layout.height / 3);
    layout.paddleTop = layout.height - lift;
    layout.paddleHeight = std::min(rules.paddleHeight, lift - 2);
    layout.floorY = layout.paddleTop + layout.paddleHeight + 2;

    const double gridEnd =
        layout.paddleTop - std::clamp(rules.gridClearance, roomToServe(layout), layout.paddleTop * 0.8);
    layout.gridTop = std::min(rules.gridTop, gridEnd * 0.9);
    layout.cellWidth = layout.width / columns;
    layout.cellHeight = std::min(rules.gridRowHeight, (gridEnd - layout.gridTop) / rows);
    layout.columnsPerUnit = 1 / layout.cellWidth;
    layout.rowsPerUnit = 1 / layout.cellHeight;
    return layout;
}

std::uint64_t Stage::hash() const {
    Hasher hasher;
    // A rule counts by its name and only where it differs from classic, so that adding one keeps stored hashes good.
    // The rise per level is already in the ball's speed, and the others in this list do not touch a fresh game.
    constexpr std::array<std::string_view, 4> idle = {"grid.columns", "grid.gap", "ball.speedPerLevel",
                                                      "ball.carrySpeed"};
    for (const RuleInfo& rule : ruleTable()) {
        if (rule.get(rules) == rule.get(presetRules(Preset::Classic)) ||
            std::count(idle.begin(), idle.end(), rule.key) > 0)
            continue;
        for (const char letter : rule.key)
            hasher.add(letter);
        hasher.add(rule.get(rules));
    }
    for (const DropOdds& odds : dropOdds)
        hasher.add(odds.powerUp, odds.below);

    hasher.add(grid.columns(), grid.rows());
    for (const SortId sort : grid.cells()) {
        const Brick* brick = grid.brickOf(sort);
        hasher.add(brick != nullptr ? keyOf({.kind = brick->kind, .hp = brick->hp, .drop = brick->drop}) : 0);
    }
    return hasher.value();
}

StagePtr makeStage(BrickGrid grid, const Rules& rules) {
    auto stage = std::make_shared<Stage>();
    stage->rules = rules;
    stage->layout = layOut(rules, grid.columns(), grid.rows());
    stage->field = startingField(grid, stage->layout);
    stage->dropOdds = dropOddsOf(rules);
    stage->totalHp = grid.totalHp();
    stage->heals = hasTrait(grid, &BrickKindInfo::heals);
    stage->grid = std::move(grid);
    return stage;
}

StagePtr makeStage(const Pack& pack, int index) {
    const Level& level = pack.levels[index];
    return makeStage(level.grid, rulesFor(pack, level, index));
}

} // namespace brickyard
