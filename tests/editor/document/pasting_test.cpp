#include "core/pack/share_code.hpp"
#include "tests/editor/document/desk.hpp"

namespace brickyard::test {
namespace {

Pack packWithLevels(int count, const RuleOverrides& rules) {
    return {.rules = rules, .levels = std::vector<Level>(count, {.grid = gridOf({"11"})})};
}

void paste(Desk& from, const std::vector<int>& levels, Desk& into) {
    from.document().showLevel(levels[0]);
    from.chooseLevels(levels);
    from.run("level.copy");
    into.clipboardText = from.clipboardText;
    into.run("edit.paste");
}

} // namespace

TEST_CASE("levels pasted into a pack of another speed play as they did, each at the speed of its old place") {
    Random random(5);
    const auto someRules = [&](double speed) {
        RuleOverrides rules = {.preset = static_cast<Preset>(random.inRange(0, presetNames.size() - 1))};
        rules.set("ball.speed", speed);
        for (const auto& [key, most] : {std::pair{"ball.speedPerLevel", 1}, {"ball.maxSpeed", 900}, {"lives", 9}})
            if (random.chance(0.5))
                rules.set(key, most == 1 ? 0.01 * random.inRange(0, 20) : random.inRange(most / 9, most));
        return rules;
    };
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        Desk source(packWithLevels(8, someRules(random.inRange(100, 300))));
        Desk target(packWithLevels(4, someRules(random.inRange(301, 700))));
        source.document().editLevel(5, "Speed", [](Level& level) { level.rules.set("ball.speed", 333); });
        const std::vector<int> chosen = {2, 3, 5, 7};
        target.document().showLevel(round % 4);
        paste(source, chosen, target);
        for (int index = 0; index < std::ssize(chosen); ++index) {
            const int place = round % 4 + 1 + index;
            const Rules now = rulesFor(target.pack(), target.pack().levels[place], place);
            Rules before = rulesFor(source.pack(), source.pack().levels[chosen[index]], chosen[index]);
            before.ballCarrySpeed = now.ballCarrySpeed; // A level's own speed ends it.
            CHECK(now == before);
        }
    }
}

TEST_CASE("between packs of one speed a pasted level takes the rise of its new place") {
    RuleOverrides rules;
    rules.set("ball.speed", 300);
    Desk source(packWithLevels(4, rules));
    rules.set("lives", 5);
    Desk target(packWithLevels(1, rules));
    paste(source, {3}, target);
    CHECK_FALSE(target.level().rules.get("ball.speed"));
    CHECK(target.rules().ballSpeed == doctest::Approx(318));
}

TEST_CASE("a share code is pasted with whatever stands around it") {
    Desk desk("1.");
    const std::string code = toShareCode(packOf({"23"}));
    for (const std::string& text : {"Try this: " + code + ". Have fun!", "`" + code + "`", "B" + code.substr(1)}) {
        desk.document().showLevel(0);
        desk.clipboardText = text;
        desk.run("edit.paste");
        CHECK(desk.picture() == "23");
    }
}

} // namespace brickyard::test
