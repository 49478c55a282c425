#include "core/analysis/export/find_proof.hpp"

#include "core/analysis/findings/observed_game.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"

namespace brickyard {

std::optional<Proof> findProof(const StagePtr& stage, const std::stop_token& stop) {
    constexpr int attempts = 24;
    constexpr std::int64_t eventBudget = 1'000'000;

    Replay replay;
    std::int64_t events = 0;
    for (int attempt = 0; attempt < attempts && events < eventBudget; ++attempt) {
        // The expert's errors take it to places that the perfect bot's aim does not.
        const Skill skill = attempt % 4 == 3 ? Skill::Expert : Skill::Perfect;
        // Short proofs make better hints, so only the last attempts may take all the time that a proof may.
        const Tick limit = attempt < attempts - 4 ? botTimeLimit(*stage) : maxReplayTicks;
        const auto game = observeBotGame(stage, skill, attempt, limit, stop, {.replay = &replay});
        if (!game)
            break;
        if (game->outcome == Outcome::Cleared && replay.inputs.size() <= maxReplayInputs)
            return makeProof(*stage, replay, skillNames[static_cast<int>(skill)]);
        events += game->events;
    }
    return std::nullopt;
}

} // namespace brickyard
