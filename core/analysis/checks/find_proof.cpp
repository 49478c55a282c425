#include "core/analysis/checks/find_proof.hpp"

#include "core/analysis/findings/observed_game.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"

namespace brickyard {

std::optional<Proof> findProof(const StagePtr& stage, const StopSignal& stop) {
    constexpr int roundOfAttempts = 24;
    // A level on which no game gets half way has one round. On the others, a chance of 1 in 100 is hardly ever missed.
    bool promising = false;
    const auto mostAttempts = [&] { return promising ? 40 * roundOfAttempts : roundOfAttempts; };
    const auto mostEvents = [&] { return promising ? 5'000'000 : 1'000'000; };

    Replay replay;
    std::int64_t events = 0;
    for (int attempt = 0; attempt < mostAttempts() && events < mostEvents(); ++attempt) {
        // The expert's errors take it to places that the perfect bot's aim does not.
        const Skill skill = attempt % 4 == 3 ? Skill::Expert : Skill::Perfect;
        // Short proofs make better hints, so only a round's last attempts may take all the time that a proof may.
        const Tick limit = attempt % roundOfAttempts < roundOfAttempts - 4 ? botTimeLimit(*stage) : maxReplayTicks;
        const auto game = observeBotGame(stage, skill, attempt, limit, stop, {.replay = &replay});
        if (!game)
            break;
        if (game->outcome == Outcome::Cleared && replay.inputs.size() <= maxReplayInputs)
            return makeProof(*stage, replay, skillNames[static_cast<int>(skill)]);
        events += game->events;
        promising |= game->progress >= 0.5;
        // Two hours of steady work that leave most of a level standing: it is simply too large.
        if (!promising && game->seconds >= secondsAt(maxReplayTicks) && game->stalledSeconds < 60)
            break;
    }
    return std::nullopt;
}

} // namespace brickyard
