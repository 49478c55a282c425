#include "core/export/export_pack.hpp"

#include "core/base/text.hpp"
#include "core/export/web_page.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/pack/pack_file.hpp"
#include "core/platform/files.hpp"

#include <algorithm>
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
    ExportJob job(pack, path, options);
    Scheduler::run(job, options.threads, options.stop, [&] {
        if (options.onProgress)
            options.onProgress(job.progress());
    });
    return options.stop.requested() ? ExportReport{.status = ExportReport::Status::Stopped} : job.write();
}

std::optional<LevelCheck> ExportJob::Slice::operator()(const StopSignal& stop) const {
    if (checkedUnder == rules())
        return std::nullopt;
    return checkAndProve(makeStage(pack->levels[place], rules()), pack->levels[place].proof, stop);
}

ExportJob::ExportJob(Pack pack, std::filesystem::path path, ExportOptions options)
    : m_pack(std::make_shared<Pack>(std::move(pack))), m_path(std::move(path)), m_options(std::move(options)),
      m_webTemplate(isWebPage(m_path) ? loadWebTemplate() : ""), m_places(m_pack->levels.size()),
      m_checks(m_places.size()), m_checkedUnder(m_places.size()) {
    std::iota(m_places.begin(), m_places.end(), 0);
}

std::optional<ExportJob::Slice> ExportJob::nextSlice() {
    if (m_started == std::ssize(m_places))
        return std::nullopt;
    const int place = m_places[m_started];
    return Slice{m_pack, place, m_started++, m_checkedUnder[place]};
}

bool ExportJob::merge(const Slice& slice, std::optional<LevelCheck> check) {
    if (check) {
        m_checks[slice.place] = std::move(*check);
        m_checkedUnder[slice.place] = slice.rules();
    }
    if (++m_merged < std::ssize(m_places))
        return false;
    const auto hasError = [&](int place) { return hasErrors(m_checks[place].problems); };
    const auto lacksProof = [&](int place) { return !m_options.allowUnproved && !m_checks[place].proof; };
    // Levels with errors go first: those after them then play slower, and may be cleared after all.
    if ((std::erase_if(m_places, hasError) > 0 || std::erase_if(m_places, lacksProof) > 0) && m_options.skipBroken)
        m_started = m_merged = 0;
    return done();
}

Result<ExportReport> ExportJob::write() const {
    if (!m_webTemplate)
        return tl::unexpected(m_webTemplate.error());
    ExportReport report = reportOf(m_checks);
    if (m_places.empty() || (m_places.size() < m_checks.size() && !m_options.skipBroken)) {
        report.status = ExportReport::Status::Refused;
        return report;
    }
    for (int place = 0; place < std::ssize(m_checks); ++place)
        if (!std::binary_search(m_places.begin(), m_places.end(), place))
            report.skipped.push_back(place);
    report.levelsWritten = static_cast<int>(m_places.size());

    const Pack exported = withOnlyLevels(*m_pack, m_places, m_checks);
    const auto writePage = [&](const WebPage& page) {
        report.proofsLeftOut = page.proofsLeftOut;
        return writeFileAtomically(m_path, page.html);
    };
    const Result<> written =
        isWebPage(m_path) ? webPageOf(exported, *m_webTemplate).and_then(writePage) : savePack(m_path, exported);
    return written.map([&] { return std::move(report); });
}

} // namespace brickyard
