#include "editor/document/rules/rule_sheet.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

RuleSheet::RuleSheet(Document& document, RuleScope scope) : m_document(document), m_scope(scope) {
    read();
}

void RuleSheet::read() {
    const Pack& pack = m_document.pack();
    if (m_scope == RuleScope::Pack) {
        m_rules = combineRules(pack.rules);
        m_inherited = presetRules(preset());
        return;
    }
    const Level plain = {.rules = {.preset = overrides().preset}};
    m_rules = combineRules(pack.rules, overrides());
    m_inherited = combineRules(pack.rules, plain.rules);
    // Without a speed of its own, a level has that of its place.
    m_rules.ballSpeed = rulesFor(pack, m_document.level(), m_document.levelIndex()).ballSpeed;
    m_inherited.ballSpeed = rulesFor(pack, plain, m_document.levelIndex()).ballSpeed;
}

const RuleOverrides& RuleSheet::overrides() const {
    return m_scope == RuleScope::Pack ? m_document.pack().rules : m_document.level().rules;
}

Preset RuleSheet::preset() const {
    return presetOf(m_document.pack().rules, overrides());
}

Result<> RuleSheet::setPreset(std::optional<Preset> preset) {
    return edit("Change Rule Set", [&](RuleOverrides& rules) { rules.preset = preset; });
}

RuleState RuleSheet::state(RuleId id) const {
    const RuleInfo& rule = ruleTable()[id];
    const RuleOverrides& other = m_scope == RuleScope::Pack ? m_document.level().rules : m_document.pack().rules;
    return {.value = rule.get(m_rules),
            .inherited = rule.get(m_inherited),
            .preset = rule.get(presetRules(preset())),
            .overridden = overrides().values.contains(id),
            .overriddenElsewhere = other.values.contains(id)};
}

Result<> RuleSheet::set(RuleId id, double value, Merge merge) {
    const RuleInfo& rule = ruleTable()[id];
    if (std::isnan(value))
        return {};
    value = std::clamp(rule.type == RuleType::Number ? value : std::round(value), rule.min, rule.max);
    // A level's own speed holds wherever it is moved, so it means something even where it changes nothing yet.
    const bool pins = m_scope == RuleScope::Level && rule.key == "ball.speed";
    const bool inherits = value == state(id).inherited && !pins;
    const auto change = [&](RuleOverrides& rules) {
        if (inherits)
            rules.values.erase(id);
        else
            rules.values[id] = value;
    };
    return edit(fmt::format("Change {}: {}", rule.group, rule.label), change, merge);
}

Result<> RuleSheet::reset(RuleId id) {
    const RuleInfo& rule = ruleTable()[id];
    return edit(fmt::format("Reset {}: {}", rule.group, rule.label),
                [&](RuleOverrides& rules) { rules.values.erase(id); });
}

Result<> RuleSheet::setDropWeight(PowerUp powerUp, double weight, Merge merge) {
    if (std::isnan(weight))
        return {};
    DropWeights weights = dropWeights();
    weights[powerUp] = std::clamp(weight, 0.0, maxDropWeight);
    const auto change = [&](RuleOverrides& rules) {
        rules.dropWeights = weights == inheritedDropWeights() ? std::nullopt : std::optional(weights);
    };
    return edit("Change Drop Weights", change, merge);
}

int RuleSheet::overrideCount() const {
    return static_cast<int>(overrides().values.size()) + (overrides().dropWeights ? 1 : 0);
}

Result<> RuleSheet::resetAll() {
    return edit("Reset Rules", [](RuleOverrides& rules) { rules = {.preset = rules.preset}; });
}

Result<> RuleSheet::edit(std::string_view label, const std::function<void(RuleOverrides&)>& change, Merge merge) {
    const auto changeRules = [&](auto& owner) { change(owner.rules); };
    Result<> result = m_scope == RuleScope::Pack
                          ? m_document.editPack(label, changeRules, merge)
                          : m_document.editLevel(m_document.levelIndex(), label, changeRules, merge);
    read();
    return result;
}

bool matchesFilter(const RuleInfo& rule, std::string_view filter) {
    return filter.empty() || matchesFilter(fmt::format("{} {} {}", rule.group, rule.label, rule.key), filter);
}

} // namespace brickyard
