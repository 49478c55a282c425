#pragma once

#include "core/base/text.hpp"
#include "editor/document/document.hpp"

namespace brickyard {

enum class RuleScope : std::uint8_t { Pack, Level };

/// One rule as seen from a scope.
struct RuleState {
    double value = 0;
    double inherited = 0; ///< What it would be after a reset.
    double preset = 0;
    bool overridden = false; ///< By this scope.
    /// Set by the pack, as seen from the level; or by the current level, as seen from the pack.
    bool overriddenElsewhere = false;
};

/// Reads and edits the rules of the pack or of its current level. Make one where it is needed; it is a short-lived
/// view.
class RuleSheet {
public:
    RuleSheet(Document& document, RuleScope scope);

    const RuleOverrides& overrides() const;
    Preset preset() const;
    /// Keeps the overrides. With nothing, a level follows its pack again.
    Result<> setPreset(std::optional<Preset> preset);

    RuleState state(RuleId id) const;
    /// Brings the value into the rule's range. One that equals the inherited value is no override.
    Result<> set(RuleId id, double value, Merge merge = Merge::No);
    Result<> reset(RuleId id);

    const DropWeights& dropWeights() const { return m_rules.dropWeights; }
    const DropWeights& inheritedDropWeights() const { return m_inherited.dropWeights; }
    Result<> setDropWeight(PowerUp powerUp, double weight, Merge merge = Merge::No);

    /// The weights count as one.
    int overrideCount() const;
    /// All but the preset.
    Result<> resetAll();

private:
    Result<> edit(std::string_view label, const std::function<void(RuleOverrides&)>& change, Merge merge = Merge::No);
    void read();

    Document& m_document;
    RuleScope m_scope;
    Rules m_rules;
    Rules m_inherited;
};

/// By its group, label and key.
bool matchesFilter(const RuleInfo& rule, std::string_view filter);

} // namespace brickyard
