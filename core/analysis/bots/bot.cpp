#include "core/analysis/bots/bot.hpp"

#include "core/analysis/bots/survey.hpp"

#include <algorithm>
#include <limits>

namespace brickyard {
namespace {

constexpr Tick noTick = std::numeric_limits<Tick>::max();

void pressFire(Game& game, Listener* listener, Replay* record) {
    Input input = game.state().input;
    for (const bool fire : {false, true, false}) {
        input.fire = fire;
        applyInput(game, input, listener, record);
    }
}

} // namespace

Bot::Bot(Skill skill, std::uint64_t seed) : m_skill(skill) {
    m_mind.random = Random(Random::derive(seed, 1));
    m_mind.dropSeed = m_mind.random.next();
}

void Bot::play(Game& game, Tick tick, Listener* listener, Replay* record) {
    const bool perfect = m_skill == Skill::Perfect;
    const Tick reaction = reactionTicks(m_skill);
    const std::uint32_t watched = cue::ballFalls | cue::ballWaits | cue::dropFalls |
                                  (perfect ? cue::ballHandled | cue::dropCaught | cue::speedChanges : 0);
    // Cues are read at the start of a round and never at its end, so that each is read once however calls are cut.
    while (game.tick() < tick && !game.over()) {
        if ((game.state().cues & m_mind.cues) != 0) {
            m_mind.actAt = std::min(m_mind.actAt, game.state().cuedAt + reaction);
            m_mind.cues = 0;
        }
        if (game.tick() >= m_mind.actAt) {
            if (game.ballWaiting())
                pressFire(game, listener, record);
            const Move move = perfect ? perfectMove(game, m_mind) : humanMove(m_skill, game, m_mind);
            if (move.speed > 0)
                applyInput(game, Input::toward(move.x, move.speed), listener, record);
            m_mind.actAt = move.lookAgain == never ? noTick : std::max(tickAtOrAfter(move.lookAgain), game.tick() + 1);
            m_mind.cues = watched;
        }
        game.advanceTo(std::min(tick, m_mind.actAt), listener, m_mind.cues, reaction);
    }
}

Tick botTimeLimit(const Stage& stage) {
    return std::clamp(10 * stage.totalHp, 10 * 60, 2 * 60 * 60) * ticksPerSecond;
}

Game playBotGame(const StagePtr& stage, Skill skill, std::uint64_t seed, Tick limit, Listener* listener,
                 Replay* record) {
    if (record != nullptr)
        *record = {.seed = seed};
    Game game(stage, seed);
    Bot(skill, seed).play(game, limit, listener, record);
    return game;
}

} // namespace brickyard
