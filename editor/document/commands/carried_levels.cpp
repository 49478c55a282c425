#include "editor/document/commands/commands.hpp"

#include <tuple>

namespace brickyard {
namespace {

/// Overrides that give a level under the rules `target` what `own` gave it under `source`, but for the ball's speed.
RuleOverrides carriedRules(const RuleOverrides& own, const RuleOverrides& source, const RuleOverrides& target) {
    RuleOverrides carried = own;
    if (presetOf(source, own) != presetOf(target))
        carried.preset = presetOf(source, own);
    const Rules wanted = combineRules(source, own);
    const Rules otherwise = combineRules(target, carried);
    for (const RuleOverrides* overrides : {&source, &target}) {
        for (const auto& entry : overrides->values) {
            const RuleInfo& rule = ruleTable()[entry.first];
            // A pack's speed is where the rise starts, and a level's is final.
            if (rule.key != "ball.speed" && rule.get(wanted) != rule.get(otherwise))
                carried.values[entry.first] = rule.get(wanted);
        }
    }
    if (wanted.dropWeights != otherwise.dropWeights)
        carried.dropWeights = wanted.dropWeights;
    return carried;
}

/// All that decides the level's speed at each place in the pack.
auto speedCurveOf(const Pack& pack, const Level& level) {
    const Rules rules = combineRules(pack.rules, level.rules);
    return std::tuple(rules.ballSpeed, rules.ballSpeedPerLevel, rules.ballMaxSpeed);
}

} // namespace

void addLevelsFrom(Editor& editor, std::string_view label, Pack source, std::span<const int> places) {
    const Pack& target = editor.pack();
    const int at = editor.levelIndex() + 1;
    for (int index = 0; index < std::ssize(source.levels); ++index) {
        Level& level = source.levels[index];
        const Theme theme = themeFor(source, level);
        const double speed = rulesFor(source, level, index < std::ssize(places) ? places[index] : index).ballSpeed;
        // Between packs of one curve a level takes the speed of its new place, as when it is moved.
        const bool risesAlike = speedCurveOf(source, level) == speedCurveOf(target, level);
        if (source.rules != target.rules)
            level.rules = carriedRules(level.rules, source.rules, target.rules);
        if (!risesAlike && rulesFor(target, level, at + index).ballSpeed != speed)
            level.rules.set("ball.speed", speed);
        if (themeFor(target, level) != theme)
            level.theme = theme;
        if (level.author.empty() && source.author != target.author)
            level.author = source.author;
    }
    addLevelsAt(editor, at, label, std::move(source.levels));
}

} // namespace brickyard
