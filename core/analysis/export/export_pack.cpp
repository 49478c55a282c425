#include "core/analysis/export/export_pack.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/export/find_proof.hpp"
#include "core/analysis/parallel/parallel_for.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/web_page.hpp"

#include <algorithm>
#include <atomic>

namespace brickyard {
namespace {

bool isWebPage(const std::filesystem::path& path) {
    const std::string extension = path.extension().string();
    return equalsIgnoringCase(extension, ".html") || equalsIgnoringCase(extension, ".htm");
}

/// The places of the levels that have errors, and of those that have none.
std::pair<std::vector<int>, std::vector<int>> brokenAndSound(const Pack& pack, std::span<const Problem> problems) {
    std::vector<bool> broken(pack.levels.size());
    for (const Problem& problem : problems)
        if (problem.severity() == Severity::Error)
            broken[problem.level] = true;
    std::pair<std::vector<int>, std::vector<int>> places;
    for (int level = 0; level < std::ssize(broken); ++level)
        (broken[level] ? places.first : places.second).push_back(level);
    return places;
}

Pack withOnlyLevels(Pack pack, std::span<const int> places) {
    std::vector<Level> levels;
    for (const int place : places)
        levels.push_back(std::move(pack.levels[place]));
    pack.levels = std::move(levels);
    return pack;
}

void proveLevels(Pack& pack, const ExportOptions& options, const std::function<void()>& onLevel) {
    parallelFor(static_cast<int>(pack.levels.size()), options.threads, [&](int level) {
        const auto stopped = [&] { return options.stop.stop_requested(); };
        if (stopped())
            return;
        const StagePtr stage = makeStage(pack, level);
        std::optional<Proof>& proof = pack.levels[level].proof;
        if (!proof || !verifyProof(*proof, stage, stopped))
            proof = findProof(stage, options.stop);
        onLevel();
    });
}

} // namespace

Result<ExportReport> exportPack(const Pack& pack, const std::filesystem::path& path, const ExportOptions& options) {
    std::atomic<int> steps = 0;
    const auto onLevel = [&] {
        if (options.onProgress)
            options.onProgress(++steps / (2.0 * static_cast<double>(pack.levels.size())));
    };
    const ExportReport stopped{.status = ExportReport::Status::Stopped};

    ExportReport report{.problems = checkPack(pack, {options.threads, options.stop, onLevel})};
    if (options.stop.stop_requested())
        return stopped;
    std::erase_if(report.problems, [](const Problem& problem) { return problem.code == ProblemCode::StaleProof; });
    const auto [broken, sound] = brokenAndSound(pack, report.problems);
    if (sound.empty() || (!broken.empty() && !options.skipBroken)) {
        report.status = ExportReport::Status::Refused;
        return report;
    }
    report.skipped = broken;

    const Result<std::string> webTemplate = isWebPage(path) ? loadWebTemplate() : "";
    if (!webTemplate)
        return tl::unexpected(webTemplate.error());

    // A level's speed follows from its place, so proofs are made once the places are final.
    Pack exported = withOnlyLevels(pack, sound);
    proveLevels(exported, options, onLevel);
    if (options.stop.stop_requested())
        return stopped;
    report.levelsWritten = static_cast<int>(sound.size());
    for (int level = 0; level < report.levelsWritten; ++level)
        if (!exported.levels[level].proof)
            report.unproven.push_back(sound[level]);

    const auto writePage = [&](const WebPage& page) {
        report.proofsLeftOut = page.proofsLeftOut;
        return writeFileAtomically(path, page.html);
    };
    const Result<> written =
        isWebPage(path) ? webPageOf(exported, *webTemplate).and_then(writePage) : savePack(path, exported);
    return written.map([&] { return std::move(report); });
}

} // namespace brickyard
