#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/sim/stage.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

/// The most that rows may take up together.
double roomForRows(Rules rules) {
    rules.gridRowHeight = rules.boardHeight;
    return layOut(rules, 1, 1).cellHeight;
}

void setWithinRange(RuleOverrides& rules, std::string_view key, double value) {
    const RuleInfo& rule = ruleTable()[*findRule(key)];
    rules.set(key, std::clamp(value, rule.min, rule.max));
}

/// Makes the board taller, if its rows need more room.
void makeRoom(RuleOverrides& overrides, const Rules& rules, double needed) {
    if (const double lacking = needed - roomForRows(rules); lacking > 0.01)
        setWithinRange(overrides, "board.height", std::ceil(rules.boardHeight + lacking));
}

} // namespace

void placePicture(Level& level, BrickGrid grid, const RuleOverrides& packRules) {
    const Rules rules = combineRules(packRules, level.rules);
    const double columnsToFit = grid.rows() * rules.boardWidth / roomForRows(rules);
    const int margin = std::clamp(static_cast<int>(std::ceil((columnsToFit - grid.columns()) / 2 - 1e-9)), 0,
                                  (limits::gridSide - grid.columns()) / 2);
    grid.resize(grid.columns() + 2 * margin, grid.rows(), {margin, 0});

    const double side = rules.boardWidth / grid.columns();
    setWithinRange(level.rules, "grid.rowHeight", std::round(side * 100) / 100);
    makeRoom(level.rules, rules, side * grid.rows());
    level.grid = std::move(grid);
}

Pack packOfPicture(BrickGrid grid, const std::string& name) {
    constexpr double tallestShape = 1.5;
    Pack pack = {.title = name, .levels = {{.name = name}}};
    const Rules rules = combineRules(pack.rules);
    makeRoom(pack.rules, rules, rules.boardWidth * std::min(tallestShape, 1.0 * grid.rows() / grid.columns()));
    placePicture(pack.levels.front(), std::move(grid), pack.rules);
    return pack;
}

} // namespace brickyard
