#include "core/sim/bodies.hpp"
#include "core/sim/engine.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

/// For a heap with the soonest on top. No two are equal, so every standard library gives them in one order.
bool comesLater(const RepeatedDrop& a, const RepeatedDrop& b) {
    return a.due != b.due ? a.due > b.due : a.dropper > b.dropper;
}

} // namespace

/// From the bricks as they stand, at a game's start or after an edit.
void Engine::startWiring() {
    const Stage& stage = *m_game.stage;
    for (int channel = 1; channel <= limits::channels; ++channel) {
        const std::vector<BrickId>& keys = stage.circuit(channel).keys;
        m_game.channels[channel - 1].keysLeft = static_cast<int>(
            std::count_if(keys.begin(), keys.end(), [&](BrickId key) { return hasChannel(m_game.brickAt(key).kind); }));
    }
    m_game.repeatedDrops.clear();
    for (int dropper = 0; dropper < std::ssize(stage.droppers); ++dropper) {
        const double every = std::max(stage.designOf(stage.droppers[dropper])->every, limits::leastEvery);
        m_game.repeatedDrops.push_back({every * (std::floor(m_now / every) + 1), dropper});
        schedule(m_game.repeatedDrops.back().due);
    }
    std::make_heap(m_game.repeatedDrops.begin(), m_game.repeatedDrops.end(), comesLater);
}

/// After a switch is hit, or a key is broken.
[[gnu::noinline]] void Engine::workChannel(BrickId cell) {
    const Brick& brick = *m_game.stage->designOf(cell);
    Channel& channel = m_game.channels[brick.channel - 1];
    const bool key = infoOf(brick.kind).wiring == Wiring::Unlocks;
    if (key && (--channel.keysLeft > 0 || channel.on()))
        return;

    channel.clock = {channel.clock.at(m_now), m_now, !channel.on()};
    report([&] {
        return Event{.type = EventType::Channel,
                     .position = centerOf(cell),
                     .cell = cell,
                     .channel = brick.channel,
                     .on = channel.on()};
    });
    if (moveGates(brick.channel) || m_game.stage->circuit(brick.channel).drivesPieces)
        replanFlights();
}

/// True if one has closed.
bool Engine::moveGates(int channel) {
    bool closed = false;
    for (const BrickId gate : m_game.stage->circuit(channel).gates) {
        const Brick& design = *m_game.stage->designOf(gate);
        const bool open = m_game.channel(channel).on() != design.open;
        if (open != m_game.brickAt(gate).solid())
            continue;
        if (!open && touchesBall(gate)) {
            m_game.channels[channel - 1].gatesWait = true;
            schedule(m_game.gatesDue = std::min(m_game.gatesDue, m_now + secondsAt(1)));
            continue;
        }
        m_game.fieldOf(gate.grid).set(gate,
                                      {.kind = design.kind, .hp = static_cast<std::uint8_t>(open ? 0 : design.hp)});
        closed = closed || !open;
        report([&] {
            return Event{.type = EventType::Gate,
                         .position = centerOf(gate),
                         .cell = gate,
                         .kind = design.kind,
                         .channel = design.channel,
                         .on = open};
        });
    }
    return closed;
}

void Engine::closeWaitingGates() {
    m_game.gatesDue = never;
    bool closed = false;
    for (int channel = 1; channel <= limits::channels; ++channel) {
        if (std::exchange(m_game.channels[channel - 1].gatesWait, false))
            closed = moveGates(channel) || closed;
    }
    if (closed)
        replanFlights();
}

void Engine::repeatDrops() {
    std::vector<RepeatedDrop>& heap = m_game.repeatedDrops;
    while (!heap.empty() && heap.front().due <= m_now) {
        std::pop_heap(heap.begin(), heap.end(), comesLater);
        const BrickId cell = m_game.stage->droppers[heap.back().dropper];
        const LiveBrick brick = m_game.brickAt(cell);
        if (brick.dropSpent) {
            heap.pop_back();
            continue;
        }
        const Brick& design = *m_game.stage->designOf(cell);
        // With many at work, those whose turn finds the air full wait longer, or they would slow the game.
        const bool full = m_game.drops.size() >= maxFallingDrops;
        if (!full && brick.solid() && m_layout.board().squaredDistanceTo(centerOf(cell)) == 0)
            dropFrom(cell, design.drop);
        heap.back().due +=
            std::max(design.every, full ? heap.size() / 1000.0 + limits::leastEvery : limits::leastEvery);
        std::push_heap(heap.begin(), heap.end(), comesLater);
    }
}

} // namespace brickyard
