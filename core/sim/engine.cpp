#include "core/sim/engine.hpp"

#include <algorithm>

namespace brickyard {

void Engine::start(const Carry& carry) {
    m_game.field = m_game.stage->field;
    m_game.pieceFields = m_game.stage->pieceFields;
    m_game.toBreak = m_game.stage->toBreak;
    startWiring();
    if (m_game.stage->heals)
        m_game.healingSince.assign(m_game.stage->slotCount(), 0);
    m_game.score = carry.score;
    m_game.lives = carry.lives > 0 ? carry.lives : m_rules.lives;
    m_game.streak = carry.streak;
    m_game.speedGain = m_rules.ballCarrySpeed ? carry.speedGain : 0;
    m_game.speed = speedByRules();
    m_game.paddle.to = m_layout.width / 2;
    m_game.balls.reserve(m_rules.ballMaxCount);
    resizePaddle();
    serve();
    if (m_game.bricksLeft() == 0)
        finish(Outcome::Cleared);
}

void Engine::setInput(const Input& input) {
    const Input before = m_game.input;
    m_game.input = input;
    if (input.target != before.target || input.speed != before.speed)
        movePaddle();
    if (input.fire && !before.fire && m_game.countdown == 0)
        launchHeld();
}

void Engine::advanceTo(Tick tick, std::uint32_t stopCues, Tick delayTicks) {
    // What an input sets off at once still belongs to the coming tick.
    const auto currentTick = [this] { return std::max(tickAtOrAfter(m_now), m_game.tick + 1); };
    m_game.cues = 0;
    // A game has no listener while it is being made.
    if (m_game.tick == 0 && m_game.countdown > 0)
        showCount(m_game.countdown);
    for (;;) {
        Ball* first = nullptr;
        double due = m_game.otherDue;
        for (Ball& ball : m_game.balls) {
            first = ball.next.time < due ? &ball : first;
            due = std::min(due, ball.next.time);
        }
        if (due > secondsAt(tick))
            break;

        m_now = due;
        if (first != nullptr)
            resolveContact(*first);
        else
            runTimers();
        if (m_game.bricksLeft() == 0)
            finish(Outcome::Cleared);
        if (m_game.outcome != Outcome::Playing) {
            tick = currentTick();
            break;
        }
        if ((m_game.cues & stopCues) != 0) {
            stopCues = 0;
            m_game.cuedAt = currentTick();
            tick = std::min(tick, m_game.cuedAt + delayTicks);
        }
    }
    m_game.tick = tick;
}

[[gnu::noinline]] void Engine::runTimers() {
    runDrops();
    endEffects([this](const RunningEffect& effect) { return effect.until <= m_now; });
    if (m_game.laserDue <= m_now)
        shoot();
    runShots();
    while (m_game.nextBlast < m_game.blasts.size() && m_game.blasts[m_game.nextBlast].due <= m_now)
        explode(m_game.blasts[m_game.nextBlast++].cell);
    if (m_game.countdownDue <= m_now)
        showCount(m_game.countdown - 1);
    if (m_game.speedStepDue <= m_now)
        stepSpeed();
    if (m_game.gatesDue <= m_now)
        closeWaitingGates();
    if (!m_game.repeatedDrops.empty())
        repeatDrops();

    m_game.otherDue = std::min({m_game.laserDue, m_game.countdownDue, m_game.speedStepDue, m_game.gatesDue});
    if (!m_game.repeatedDrops.empty())
        schedule(m_game.repeatedDrops.front().due);
    for (const FallingDrop& drop : m_game.drops)
        schedule(drop.due);
    for (const RunningEffect& effect : m_game.effects)
        schedule(effect.until);
    for (const Shot& shot : m_game.shots)
        schedule(shot.due);
    if (m_game.nextBlast < m_game.blasts.size())
        schedule(m_game.blasts[m_game.nextBlast].due);
}

void Engine::serve() {
    putOnPaddle(addBall());
    startCountdown();
}

void Engine::startCountdown() {
    if (m_rules.serveCountdown > 0)
        showCount(m_rules.serveCountdown);
}

[[gnu::noinline]] void Engine::showCount(int count) {
    m_game.countdown = count;
    schedule(m_game.countdownDue = count > 0 ? m_now + 1 : never);
    if (count > 0)
        report([&] { return Event{.type = EventType::Countdown, .count = count}; });
    else
        launchHeld();
}

void Engine::loseLife() {
    --m_game.lives;
    ++m_game.livesLost;
    m_game.drops.clear();
    m_game.shots.clear();
    m_game.speedGain = 0;
    m_game.speedStepDue = never;
    m_game.combo = 0;
    endEffects([](const RunningEffect&) { return true; });
    updateSpeed();
    report([&] { return Event{.type = EventType::LifeLost, .count = m_game.lives}; });
    if (m_game.lives > 0)
        serve();
    else
        finish(Outcome::Lost);
}

void Engine::finish(Outcome outcome) {
    m_game.outcome = outcome;
    m_game.endedAt = m_now;
    report([] { return Event{.type = EventType::End}; });
}

Event Engine::ballEvent(EventType type, const Ball& ball) const {
    return {.type = type, .ball = ball.id, .position = positionOf(m_game, ball, m_now), .velocity = ball.velocity};
}

void Engine::deliver(Event event) const {
    event.time = m_now;
    event.score = m_game.score;
    m_listener->onEvent(event);
}

} // namespace brickyard
