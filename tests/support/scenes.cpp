#include "tests/support/scenes.hpp"

#include "core/base/trig.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace brickyard::test {

std::vector<Event> EventLog::of(EventType type) const {
    std::vector<Event> found;
    std::copy_if(events.begin(), events.end(), std::back_inserter(found),
                 [type](const Event& event) { return event.type == type; });
    return found;
}

// These throw, since benchmarks link this library without doctest.

void Scene::launch(Vec2 from, Vec2 direction) {
    if (!game.launchFrom(from, direction, &log))
        throw std::runtime_error("there is no room for a ball");
}

void Scene::launchAt(Cell cell) {
    launch({centerOf(cell).x, game.layout().cellBox(cell).bottom + game.layout().ballRadius + 1}, {0, -1});
}

Event Scene::runUntil(EventType type) {
    std::size_t seen = log.events.size();
    for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
        game.advanceTo(game.tick() + 1, &log);
        for (; seen < log.events.size(); ++seen) {
            if (log.events[seen].type == type)
                return log.events[seen];
        }
    }
    throw std::runtime_error("the event did not come: " + std::to_string(static_cast<int>(type)));
}

Rules quietRules(Preset preset) {
    Rules rules = presetRules(preset);
    rules.dropChance = 0;
    return rules;
}

StagePtr randomStage(Random& random) {
    Rules rules = presetRules(static_cast<Preset>(random.below(presetNames.size())));
    rules.ballSpeed *= std::array{1, 1, 3, 10, 100}[random.below(5)];
    for (int count = random.chance(0.5) ? random.below(12) : 0; count > 0; --count) {
        const RuleInfo& rule = ruleTable()[random.below(static_cast<int>(ruleTable().size()))];
        const std::array values = {rule.min, rule.max, random.between(rule.min, rule.max)};
        rule.set(rules, values[random.below(3)]);
    }

    const bool large = random.chance(0.08);
    const int columns = random.inRange(1, large ? 200 : 16);
    BrickGrid grid(columns, random.inRange(1, large ? 40 : 12));
    const double density = random.between(0.1, 1);
    const double special = random.between(0, 0.6);
    for (SortId& sort : grid.cells()) {
        Brick brick = {.hp = random.inRange(1, 3)};
        if (random.chance(special))
            brick.kind = static_cast<BrickKind>(random.below(static_cast<int>(BrickKind::Switch)));
        if (random.chance(special))
            brick.drop = BrickDrop::always(powerUps[random.below(powerUpCount)].id);
        sort = random.chance(density) ? grid.sortOf(brick) : noBrick;
    }
    return makeStage(grid, rules);
}

double lengthOf(Vec2 vector) {
    return std::hypot(vector.x, vector.y);
}

double degreesFromUp(Vec2 velocity) {
    return std::atan2(velocity.x, -velocity.y) * 180 / pi;
}

} // namespace brickyard::test
