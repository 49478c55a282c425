#pragma once

#include "core/analysis/bots/bot.hpp"
#include "tests/support/grids.hpp"

#include <functional>
#include <vector>

namespace brickyard::test {

class EventLog : public Listener {
public:
    std::vector<Event> events;

    void onEvent(const Event& event) override { events.push_back(event); }
    std::vector<Event> of(EventType type) const;
    int count(EventType type) const { return static_cast<int>(of(type).size()); }
};

/// A game with its log, for tests that set up one situation.
struct Scene {
    Game game;
    EventLog log;

    explicit Scene(const StagePtr& stage, std::uint64_t seed = 1) : game(stage, seed) {}
    Scene(const std::vector<std::string>& rows, const Rules& rules) : Scene(makeStage(gridOf(rows), rules)) {}

    const GameState& state() const { return game.state(); }
    Vec2 centerOf(Cell cell) const { return game.layout().cellBox(cell).center(); }

    void launch(Vec2 from, Vec2 direction);
    /// Straight up at a cell, from just below it.
    void launchAt(Cell cell);
    void placePaddle(double x) { game.setInput(Input::toward(x, Input::maxSpeed), &log); }
    void run(double seconds) { game.advanceTo(game.tick() + tickAtOrAfter(seconds), &log); }
    /// Runs to the end of the tick with the next such event, which must come within a game minute.
    Event runUntil(EventType type);
};

/// A preset with no drops by chance.
Rules quietRules(Preset preset = Preset::Classic);

/// Any size, any kinds of brick and any drops, under a preset with some rules drawn from their whole range.
StagePtr randomStage(Random& random);

double lengthOf(Vec2 vector);
double degreesFromUp(Vec2 velocity);

} // namespace brickyard::test
