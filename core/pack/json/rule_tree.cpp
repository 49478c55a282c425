#include "core/pack/json/rule_tree.hpp"

#include <algorithm>

namespace brickyard {
namespace {

RuleNode& nodeFor(RuleNode& group, std::string_view key) {
    const std::string_view name = key.substr(0, key.find('.'));
    const auto found = std::find_if(group.children.begin(), group.children.end(),
                                    [&](const RuleNode& child) { return child.name == name; });
    RuleNode& child = found != group.children.end() ? *found : group.children.emplace_back(RuleNode{name});
    return name.size() == key.size() ? child : nodeFor(child, key.substr(name.size() + 1));
}

RuleNode growRuleTree() {
    RuleNode root;
    nodeFor(root, "preset").kind = RuleNode::Kind::Preset;
    RuleId id = 0;
    for (const RuleInfo& rule : ruleTable()) {
        RuleNode& node = nodeFor(root, rule.key);
        node.kind = RuleNode::Kind::Rule;
        node.rule = id++;
    }
    nodeFor(root, "drops.weights").kind = RuleNode::Kind::Weights;
    return root;
}

} // namespace

const RuleNode& ruleTree() {
    static const RuleNode tree = growRuleTree();
    return tree;
}

} // namespace brickyard
