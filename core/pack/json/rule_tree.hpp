#pragma once

#include "core/pack/rule_table.hpp"

namespace brickyard {

/// A key of a file's `rules`. The tree is the rule table, nested at its dots, with `preset` and `drops.weights`.
struct RuleNode {
    enum class Kind : std::uint8_t { Group, Rule, Preset, Weights };

    std::string_view name;
    Kind kind = Kind::Group;
    RuleId rule = 0;
    std::vector<RuleNode> children;
};

const RuleNode& ruleTree();

} // namespace brickyard
