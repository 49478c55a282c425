#include "core/export/export_pack.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/parallel/parallel_for.hpp"
#include "core/base/text.hpp"
#include "core/export/web_page.hpp"
#include "core/pack/pack_file.hpp"
#include "core/platform/files.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

namespace brickyard {
namespace {

bool isWebPage(const std::filesystem::path& path) {
    const std::string extension = path.extension().string();
    return equalsIgnoringCase(extension, ".html") || equalsIgnoringCase(extension, ".htm");
}

Pack withOnlyLevels(const Pack& pack, std::span<const int> places, std::span<const LevelCheck> checks) {
    Pack kept = pack;
    std::vector<Level> levels = std::exchange(kept.levels, {});
    for (const int place : places)
        kept.levels.emplace_back(std::move(levels[place])).proof = checks[place].proof;
    return kept;
}

/// Checks the levels of `places` as they would follow one another, since a level's speed comes from its place.
/// Those that stand where they were last checked are passed over.
class ExportChecker {
public:
    ExportChecker(const Pack& pack, const ExportOptions& options)
        : m_pack(pack), m_options(options), m_checks(pack.levels.size()), m_checkedUnder(pack.levels.size()) {}

    void check(std::span<const int> places) {
        std::atomic<int> done = 0;
        parallelFor(static_cast<int>(places.size()), m_options.threads, [&](int index) {
            const int place = places[index];
            const Level& level = m_pack.levels[place];
            const Rules rules = rulesFor(m_pack, level, index);
            if (std::exchange(m_checkedUnder[place], rules) != rules && !m_options.stop.requested())
                m_checks[place] = checkAndProve(makeStage(level.grid, rules), level.proof, m_options.stop);
            if (m_options.onProgress)
                m_options.onProgress(++done / static_cast<double>(places.size()));
        });
    }

    std::span<const LevelCheck> checks() const { return m_checks; }

private:
    const Pack& m_pack;
    const ExportOptions& m_options;
    std::vector<LevelCheck> m_checks;
    std::vector<std::optional<Rules>> m_checkedUnder;
};

ExportReport reportOf(std::span<const LevelCheck> checks) {
    ExportReport report;
    for (int level = 0; level < std::ssize(checks); ++level) {
        for (Problem problem : checks[level].problems) {
            problem.level = level;
            if (problem.code != ProblemCode::StaleProof)
                report.problems.push_back(std::move(problem));
        }
        if (!checks[level].proof && !hasErrors(checks[level].problems))
            report.unproven.push_back(level);
    }
    return report;
}

} // namespace

Result<ExportReport> exportPack(const Pack& pack, const std::filesystem::path& path, const ExportOptions& options) {
    const Result<std::string> webTemplate = isWebPage(path) ? loadWebTemplate() : "";
    if (!webTemplate)
        return tl::unexpected(webTemplate.error());

    ExportChecker checker(pack, options);
    const auto hasError = [&](int place) { return hasErrors(checker.checks()[place].problems); };
    const auto lacksProof = [&](int place) { return !options.allowUnproved && !checker.checks()[place].proof; };
    std::vector<int> all(pack.levels.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> places = all;
    // Levels with errors go first: those after them then play slower, and may be cleared after all.
    do
        checker.check(places);
    while ((std::erase_if(places, hasError) > 0 || std::erase_if(places, lacksProof) > 0) && options.skipBroken);
    if (options.stop.requested())
        return ExportReport{.status = ExportReport::Status::Stopped};

    ExportReport report = reportOf(checker.checks());
    if (places.empty() || (places != all && !options.skipBroken)) {
        report.status = ExportReport::Status::Refused;
        return report;
    }
    std::set_difference(all.begin(), all.end(), places.begin(), places.end(), std::back_inserter(report.skipped));
    report.levelsWritten = static_cast<int>(places.size());

    const Pack exported = withOnlyLevels(pack, places, checker.checks());
    const auto writePage = [&](const WebPage& page) {
        report.proofsLeftOut = page.proofsLeftOut;
        return writeFileAtomically(path, page.html);
    };
    const Result<> written =
        isWebPage(path) ? webPageOf(exported, *webTemplate).and_then(writePage) : savePack(path, exported);
    return written.map([&] { return std::move(report); });
}

} // namespace brickyard
