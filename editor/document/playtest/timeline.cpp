#include "editor/document/playtest/timeline.hpp"

#include <algorithm>

namespace brickyard {
namespace {

// Past this many, every other one goes, so a game of hours needs no more memory than one of minutes.
constexpr std::size_t maxKeyframes = 128;

Timeline::Mark markOf(const Intervention& intervention, Tick tick) {
    using Kind = Timeline::Mark::Kind;
    if (const auto* powerUp = std::get_if<PowerUp>(&intervention))
        return {tick, Kind::Grant, *powerUp};
    return {tick, std::holds_alternative<LevelEdit>(intervention) ? Kind::Edit : Kind::Launch};
}

} // namespace

/// Notes the marks of a game as it is played, and passes its events on.
class Timeline::Scribe : public Listener {
public:
    Scribe(std::vector<Mark>& marks, Listener* next) : m_marks(marks), m_next(next) {}

    void onEvent(const Event& event) override {
        if (event.type == EventType::LifeLost || event.type == EventType::Catch)
            m_marks.push_back({tickAtOrAfter(event.time),
                               event.type == EventType::Catch ? Mark::Kind::Catch : Mark::Kind::LifeLost,
                               event.powerUp});
        if (event.type == EventType::Channel)
            m_marks.push_back({.tick = tickAtOrAfter(event.time),
                               .kind = event.on ? Mark::Kind::ChannelOn : Mark::Kind::ChannelOff,
                               .channel = event.channel});
        if (m_next != nullptr)
            m_next->onEvent(event);
    }

private:
    std::vector<Mark>& m_marks;
    Listener* m_next;
};

Timeline::Timeline(StagePtr stage, std::uint64_t seed)
    : m_replay{.seed = seed}, m_now{Game(std::move(stage), seed)}, m_keyframes{m_now} {
    notePresent();
}

void Timeline::seek(Tick tick, Listener* listener) {
    tick = std::clamp(tick, 0, m_end);
    const Moment& keyframe = *std::prev(std::partition_point(
        m_keyframes.begin(), m_keyframes.end(), [&](const Moment& moment) { return moment.game.tick() <= tick; }));
    Game& game = m_now.game;
    if (tick < game.tick() || (listener == nullptr && keyframe.game.tick() > game.tick()))
        m_now = keyframe;

    const auto giveNextInput = [&] {
        const InputChange& change = m_replay.inputs[m_now.inputs++];
        game.advanceTo(change.tick, listener);
        game.setInput(change.input, listener);
    };
    while (m_now.interventions < m_interventions.size() && m_interventions[m_now.interventions].tick <= tick) {
        const TimedIntervention& next = m_interventions[m_now.interventions++];
        while (m_now.inputs < next.inputsBefore)
            giveNextInput();
        game.advanceTo(next.tick, listener);
        applyIntervention(game, next.what, listener);
    }
    while (m_now.inputs < m_replay.inputs.size() && m_replay.inputs[m_now.inputs].tick < tick)
        giveNextInput();
    game.advanceTo(tick, listener);
}

void Timeline::play(Tick ticks, const PaddleHand& hand, Listener* listener) {
    if (game().over())
        return;
    forgetFuture();
    Scribe scribe(m_marks, listener);
    const Tick until = game().tick() + ticks;
    do {
        hand(m_now.game, std::min(until - game().tick(), m_keyframeTicks), &scribe, &m_replay);
        notePresent();
    } while (game().tick() < until && !game().over());
}

bool Timeline::intervene(Intervention intervention, Listener* listener) {
    if (!applyIntervention(m_now.game, intervention, listener))
        return false;
    forgetFuture();
    m_marks.push_back(markOf(intervention, game().tick()));
    m_interventions.push_back({game().tick(), m_now.inputs, std::move(intervention)});
    notePresent();
    return true;
}

void Timeline::forgetFuture() {
    const Tick now = game().tick();
    m_replay.inputs.resize(m_now.inputs);
    if (now == m_end)
        return;
    m_interventions.resize(m_now.interventions);
    std::erase_if(m_marks, [&](const Mark& mark) { return mark.tick > now; });
    std::erase_if(m_bricksLeft, [&](const BricksLeft& sample) { return sample.tick > now; });
    std::erase_if(m_keyframes, [&](const Moment& moment) { return moment.game.tick() > now; });
}

void Timeline::notePresent() {
    m_end = game().tick();
    m_now.inputs = m_replay.inputs.size();
    m_now.interventions = m_interventions.size();
    const int bricks = game().bricksLeft();
    if (m_bricksLeft.empty() || m_bricksLeft.back().count != bricks)
        m_bricksLeft.push_back({m_end, bricks});

    if (m_end - m_keyframes.back().game.tick() < m_keyframeTicks)
        return;
    m_keyframes.push_back(m_now);
    if (m_keyframes.size() > maxKeyframes) {
        for (std::size_t index = 1; 2 * index <= maxKeyframes; ++index)
            m_keyframes[index] = std::move(m_keyframes[2 * index]);
        m_keyframes.erase(m_keyframes.begin() + maxKeyframes / 2 + 1, m_keyframes.end());
        m_keyframeTicks *= 2;
    }
}

} // namespace brickyard
