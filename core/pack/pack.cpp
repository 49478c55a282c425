#include "core/pack/pack.hpp"

#include <algorithm>

namespace brickyard {

Rules rulesFor(const Pack& pack, const Level& level, int index) {
    Rules rules = combineRules(pack.rules, level.rules);
    rules.ballMaxSpeed = std::max(rules.ballMaxSpeed, rules.ballSpeed);
    if (level.rules.get("ball.speed"))
        rules.ballCarrySpeed = false;
    else
        rules.ballSpeed = std::min(rules.ballMaxSpeed, rules.ballSpeed * (1 + rules.ballSpeedPerLevel * index));
    return rules;
}

Theme themeFor(const Pack& pack, const Level& level) {
    return level.theme.value_or(pack.theme.value_or(presetTheme(presetOf(pack.rules, level.rules))));
}

} // namespace brickyard
