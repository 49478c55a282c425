#include "core/analysis/checks/checks.hpp"

#include "core/analysis/checks/long_hunt.hpp"
#include "core/analysis/parallel/parallel_for.hpp"
#include "core/analysis/proofs/proof.hpp"

namespace brickyard {
namespace {

std::optional<Problem> findStaleProof(const StagePtr& stage, const Proof& proof, const std::stop_token& stop) {
    const auto replay = verifyProof(proof, stage, [&] { return stop.stop_requested(); });
    if (replay || stop.stop_requested())
        return std::nullopt;
    return Problem{.code = ProblemCode::StaleProof,
                   .message = fmt::format("The proof is stale: {}. Export makes a new one.", replay.error().message),
                   .fixes = {{.label = "Remove Proof", .removesProof = true}}};
}

} // namespace

std::vector<Problem> checkLevel(const StagePtr& stage, const std::optional<Proof>& proof, const std::stop_token& stop) {
    std::vector<Problem> problems = checkLayout(*stage);
    const bool sealed = hasErrors(problems) || (!problems.empty() && problems.front().code == ProblemCode::NeedsDrop);
    if (auto hunt = sealed ? std::nullopt : findLongHunt(stage, stop))
        problems.push_back(std::move(*hunt));
    if (auto stale = proof ? findStaleProof(stage, *proof, stop) : std::nullopt)
        problems.push_back(std::move(*stale));
    return problems;
}

std::vector<Problem> checkPack(const Pack& pack, const CheckOptions& options) {
    std::vector<std::vector<Problem>> byLevel(pack.levels.size());
    parallelFor(static_cast<int>(byLevel.size()), options.threads, [&](int level) {
        if (options.stop.stop_requested())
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
