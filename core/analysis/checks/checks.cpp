#include "core/analysis/checks/checks.hpp"

#include "core/analysis/bots/bot.hpp"
#include "core/analysis/checks/find_proof.hpp"
#include "core/analysis/checks/slow_ending.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/jobs/scheduler.hpp"

namespace brickyard {
namespace {

Problem staleProof(const Error& why) {
    return {.code = ProblemCode::StaleProof,
            .message = fmt::format("The proof is stale: {}. Export makes a new one.", why.message),
            .fixes = {{.label = "Remove Proof", .removesProof = true}}};
}

/// The bricks that an expert is left with are the likeliest cause.
Problem notCleared(std::optional<Problem> slowEnding) {
    Problem problem = std::move(slowEnding).value_or(Problem());
    problem.code = ProblemCode::NotCleared;
    problem.message = "No bot could clear this level. Make it easier, or prove it by clearing it in a play-test.";
    return problem;
}

} // namespace

LevelCheck checkAndProve(const StagePtr& stage, const std::optional<Proof>& proof, const StopSignal& stop) {
    LevelCheck check = {checkLayout(*stage)};
    std::optional<Problem> stale;
    if (proof) {
        if (const auto replay = verifyProof(*proof, stage, [&] { return stop.requested(); }))
            check.proof = proof;
        else
            stale = staleProof(replay.error());
    }

    std::optional<Problem> inPlay;
    if (!hasErrors(check.problems)) {
        if (!check.proof)
            check.proof = findProof(stage, stop);
        // Waiting for a drop is slow, and has its own warning. A level that is too large has no ending to look at.
        const bool needsDrop = !check.problems.empty() && check.problems.front().code == ProblemCode::NeedsDrop;
        if (!needsDrop && (check.proof || stage->totalHp <= secondsAt(botTimeLimit(*stage))))
            inPlay = findSlowEnding(stage, stop);
        if (!check.proof)
            inPlay = notCleared(std::move(inPlay));
    }
    for (std::optional<Problem>* found : {&inPlay, &stale})
        if (*found && !stop.requested())
            check.problems.push_back(std::move(**found));
    return check;
}

std::vector<Problem> checkLevel(const StagePtr& stage, const std::optional<Proof>& proof, const StopSignal& stop) {
    return checkAndProve(stage, proof, stop).problems;
}

std::vector<Problem> checkPack(const Pack& pack, const CheckOptions& options) {
    std::vector<std::vector<Problem>> byLevel(pack.levels.size());
    parallelFor(static_cast<int>(byLevel.size()), options.threads, [&](int level) {
        if (options.stop.requested())
            return;
        byLevel[level] = checkLevel(makeStage(pack, level), pack.levels[level].proof, options.stop);
        if (options.onLevel)
            options.onLevel();
    });
    std::vector<Problem> problems;
    for (int level = 0; level < std::ssize(byLevel); ++level) {
        for (Problem& problem : byLevel[level]) {
            problem.level = level;
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace brickyard
