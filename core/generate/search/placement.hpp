#pragma once

#include "core/sim/stage.hpp"

namespace brickyard {

/// Where a generated level is going to stand, which decides the rules that it is laid out for and judged by.
struct Placement {
    RuleOverrides packRules;
    RuleOverrides levelRules;
    int index = 0;

    Rules rules() const { return rulesFor({.rules = packRules}, {.rules = levelRules}, index); }
    StagePtr stage(const Level& level) const { return makeStage(level, rules()); }
};

} // namespace brickyard
