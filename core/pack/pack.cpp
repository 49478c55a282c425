#include "core/pack/pack.hpp"

#include <algorithm>

namespace brickyard {
namespace {

int sumOverGrids(const Level& level, int (BrickGrid::*count)() const) {
    int sum = (level.grid.*count)();
    for (const Piece& piece : level.pieces)
        sum += piece.copies * (piece.grid.*count)();
    return sum;
}

} // namespace

int Level::brickCount() const {
    return sumOverGrids(*this, &BrickGrid::brickCount);
}

int Level::totalHp() const {
    return sumOverGrids(*this, &BrickGrid::totalHp);
}

Rules rulesFor(const Pack& pack, const Level& level, int index) {
    Rules rules = combineRules(pack.rules, level.rules);
    rules.ballMaxSpeed = std::max(rules.ballMaxSpeed, rules.ballSpeed);
    if (level.rules.get("ball.speed"))
        rules.ballCarrySpeed = false;
    else
        rules.ballSpeed = std::min(rules.ballMaxSpeed, rules.ballSpeed * (1 + rules.ballSpeedPerLevel * index));
    return rules;
}

int livesOfRun(const Pack& pack) {
    const auto first =
        std::find_if(pack.levels.begin(), pack.levels.end(), [](const Level& level) { return level.totalHp() > 0; });
    return combineRules(pack.rules, first != pack.levels.end() ? first->rules : RuleOverrides()).lives;
}

Rules rulesInRun(const Pack& pack, const Level& level, int index, std::optional<int> runLives) {
    Rules rules = rulesFor(pack, level, index);
    rules.lives = runLives ? *runLives : livesOfRun(pack);
    return rules;
}

Theme themeFor(const Pack& pack, const Level& level) {
    return level.theme.value_or(pack.theme.value_or(presetTheme(presetOf(pack.rules, level.rules))));
}

} // namespace brickyard
