#pragma once

#include "core/pack/rules.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace brickyard {

enum class RuleType : std::uint8_t { Number, Integer, Toggle, Choice };

/// One rule, for the parser, the schema and the editor. Every value travels as a double: a toggle is 0 or 1, and a
/// choice is its place in `choices`.
struct RuleInfo {
    std::string key; ///< A dot is nesting in a pack file: "ball.speed".
    std::string group;
    std::string label;
    std::string help;
    RuleType type = RuleType::Number;
    double min = 0;
    double max = 1;
    std::vector<std::string_view> choices;
    std::function<double(const Rules&)> get;
    std::function<void(Rules&, double)> set;
};

/// A rule's place in the table.
using RuleId = int;

/// Every rule but `preset` and `drops.weights`, with the keys of each object next to each other, in saving order.
std::span<const RuleInfo> ruleTable();
std::optional<RuleId> findRule(std::string_view key);

inline constexpr double maxDropWeight = 1000;

/// What a pack or a level says under `rules`.
struct RuleOverrides {
    std::optional<Preset> preset;
    std::map<RuleId, double> values;
    std::optional<DropWeights> dropWeights;

    /// The key must be in the table.
    void set(std::string_view key, double value);
    std::optional<double> get(std::string_view key) const;
    bool empty() const { return !preset && values.empty() && !dropWeights; }
    bool operator==(const RuleOverrides&) const = default;
};

inline Preset presetOf(const RuleOverrides& pack, const RuleOverrides& level = {}) {
    return level.preset.value_or(pack.preset.value_or(Preset::Classic));
}

/// The level's preset or else the pack's, then the pack's values, then the level's.
Rules combineRules(const RuleOverrides& pack, const RuleOverrides& level = {});

} // namespace brickyard
