#include "editor/document/findings/proof_renewal.hpp"

#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"

#include <algorithm>

namespace brickyard {

std::optional<Proof> refittedProof(const Proof& proof, const StagePtr& stage, const StopSignal& stop) {
    const Result<Replay> replay = decodeReplay(proof.replay);
    if (proof.version != proofVersion || !replay)
        return std::nullopt;
    Proof refitted = makeProof(*stage, *replay, proof.by);
    if (!verifyProof(refitted, stage, [&] { return stop.requested(); }))
        return std::nullopt;
    return refitted;
}

LevelCheck checkAndRenew(const StagePtr& stage, std::optional<Proof> proof, const StopSignal& stop) {
    if (proof && !proofFits(*proof, *stage))
        proof = refittedProof(*proof, stage, stop).value_or(*proof);
    LevelCheck check = checkAndProve(stage, proof, stop);
    const auto stale = std::find_if(check.problems.begin(), check.problems.end(),
                                    [](const Problem& problem) { return problem.code == ProblemCode::StaleProof; });
    if (proof && stale != check.problems.end()) {
        if (proof->by != provedByDesigner) {
            check.problems.erase(stale);
            return check;
        }
        stale->message = "Your own game no longer proves this level. Clear it again in a play-test, or undo.";
    }
    check.proof = std::move(proof);
    return check;
}

} // namespace brickyard
