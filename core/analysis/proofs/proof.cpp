#include "core/analysis/proofs/proof.hpp"

#include "core/analysis/proofs/replay_text.hpp"
#include "core/analysis/proofs/slices.hpp"

namespace brickyard {
namespace {

std::string proofHashOf(const Stage& stage) {
    return fmt::format("{:016x}", stage.hash());
}

} // namespace

Proof makeProof(const Stage& stage, const Replay& replay, std::string_view by) {
    return {proofVersion, std::string(by), proofHashOf(stage), encodeReplay(replay)};
}

bool proofFits(const Proof& proof, const Stage& stage) {
    return proof.version == proofVersion && proof.hash == proofHashOf(stage);
}

Result<Replay> verifyProof(const Proof& proof, const StagePtr& stage, const std::function<bool()>& stopped) {
    if (proof.version != proofVersion)
        return fail("it is of version {}, and this program replays version {}", proof.version, proofVersion);
    if (!proofFits(proof, *stage))
        return fail("the bricks, the rules or the ball's speed have changed since it was made");
    auto replay = decodeReplay(proof.replay);
    if (!replay)
        return replay;

    Game game(stage, replay->seed);
    playInSlices(
        game, maxReplayTicks, [&](Tick tick) { playReplay(game, *replay, tick); },
        [&] { return stopped && stopped(); });
    if (game.outcome() != Outcome::Cleared)
        return fail("its replay does not clear the level");
    return replay;
}

} // namespace brickyard
