#include "core/pack/pack_json.hpp"
#include "editor/document/rules/rule_sheet.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

using namespace brickyard;
using test::valueOf;

TEST_CASE("every rule can be set to both ends of its range and reset, and the file opens again") {
    for (const RuleScope scope : {RuleScope::Pack, RuleScope::Level}) {
        Document document(test::packOf({"11"}));
        const Pack original = document.pack();
        RuleSheet sheet(document, scope);
        for (RuleId id = 0; id < static_cast<RuleId>(ruleTable().size()); ++id) {
            const RuleInfo& rule = ruleTable()[id];
            CAPTURE(rule.key);
            for (const double beyond : {-1e9, 1e9}) {
                valueOf(sheet.set(id, beyond));
                const double expected = beyond < 0 ? rule.min : rule.max;
                CHECK(rule.get(combineRules(document.pack().rules, document.level().rules)) == expected);
                CHECK(sheet.state(id).overridden == (expected != sheet.state(id).preset));
                CHECK(valueOf(parsePack(formatPack(document.pack()), "pack")) == document.pack());
            }
            valueOf(sheet.reset(id));
            CHECK(document.pack() == original);
        }
    }
}

TEST_CASE("a level's rules start from its pack's") {
    Document document(test::packOf({"11"}));
    const RuleId lives = *findRule("lives");
    valueOf(RuleSheet(document, RuleScope::Pack).set(lives, 5));
    RuleSheet level(document, RuleScope::Level);
    CHECK(level.state(lives).value == 5);
    CHECK(level.state(lives).preset == 3);
    CHECK(level.state(lives).overriddenElsewhere);
    valueOf(level.set(lives, 3));
    CHECK(document.level().rules.get("lives") == 3);
    valueOf(level.set(lives, 5));
    CHECK(document.level().rules.empty());
}

TEST_CASE("a level shows the speed of its place until it has its own") {
    Pack pack = test::packOf({"11"});
    pack.levels.resize(6, pack.levels[0]);
    Document document(pack);
    document.showLevel(5);
    RuleSheet sheet(document, RuleScope::Level);
    const RuleId speed = *findRule("ball.speed");
    CHECK(sheet.state(speed).value == doctest::Approx(286));
    valueOf(sheet.set(speed, sheet.state(speed).value));
    CHECK(sheet.state(speed).overridden);
}

TEST_CASE("dragging a rule is one undo step") {
    Document document(test::packOf({"11"}));
    for (int width = 57; width < 90; ++width)
        valueOf(RuleSheet(document, RuleScope::Pack).set(*findRule("paddle.width"), width, Merge::Yes));
    CHECK(document.stepCount() == 1);
    document.travelTo(0);
    CHECK(document.pack().rules.values.empty());
}

TEST_CASE("one drop weight can change without losing the others") {
    Document document(test::packOf({"11"}));
    RuleSheet sheet(document, RuleScope::Pack);
    valueOf(sheet.setDropWeight(PowerUp::Laser, 2));
    CHECK(combineRules(document.pack().rules).dropWeights[PowerUp::Laser] == 2);
    CHECK(combineRules(document.pack().rules).dropWeights[PowerUp::Wide] == 1);
    valueOf(sheet.setDropWeight(PowerUp::Laser, 0));
    CHECK(sheet.overrideCount() == 0);

    for (const PowerUpInfo& info : powerUps)
        valueOf(sheet.setDropWeight(info.id, 0));
    CHECK(valueOf(parsePack(formatPack(document.pack()), "pack")) == document.pack());
}

TEST_CASE("another preset keeps the overrides, and resetting them keeps the preset") {
    Document document(test::packOf({"11"}));
    RuleSheet sheet(document, RuleScope::Pack);
    valueOf(sheet.set(*findRule("lives"), 7));
    valueOf(sheet.setPreset(Preset::Streak));
    CHECK(sheet.state(*findRule("lives")).value == 7);
    CHECK(sheet.state(*findRule("paddle.width")).value == 120);
    valueOf(sheet.resetAll());
    CHECK(document.pack().rules == RuleOverrides{.preset = Preset::Streak});
}

TEST_CASE("the filter finds a rule by any of its words") {
    const RuleInfo& width = ruleTable()[*findRule("paddle.width")];
    CHECK(matchesFilter(width, ""));
    CHECK(matchesFilter(width, " WID  pad "));
    CHECK(matchesFilter(width, "paddle.width"));
    CHECK_FALSE(matchesFilter(width, "ball width"));
}
