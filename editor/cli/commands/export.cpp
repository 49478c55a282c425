#include "core/analysis/export/export_pack.hpp"
#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/problem_text.hpp"
#include "editor/cli/progress_bar.hpp"

namespace brickyard::cli {
namespace {

Result<ExportReport> exportWithProgress(const Pack& pack, const ExportOptions& options) {
    ProgressBar bar("Checking and proving", 1);
    return exportPack(pack, options.output,
                      {.skipBroken = options.skipBroken, .onProgress = [&](double share) { bar.advanceTo(share); }});
}

} // namespace

Result<ExitStatus> run(const ExportOptions& options) {
    if (const Result<> distinct = checkNotSource(options.pack, options.output); !distinct)
        return tl::unexpected(distinct.error());
    const Result<OpenedPack> opened = openPack(options.pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const Pack& pack = opened->pack;
    const Result<ExportReport> report = exportWithProgress(pack, options);
    if (!report)
        return tl::unexpected(report.error());

    for (const Problem& problem : report->problems)
        tell(problemInWords(options.pack, pack, problem));
    const std::string output = printable(options.output);
    if (report->status != ExportReport::Status::Written) {
        tell(output + (options.skipBroken
                           ? ": not written, since every level has an error."
                           : ": not written. Fix the errors, or leave those levels out with --skip-broken."));
        return ExitStatus::ChecksFailed;
    }
    for (const int level : report->skipped)
        tell(fmt::format("Left out {}.", levelInWords(pack, level)));
    for (const int level : report->unproven)
        tell(fmt::format("No proof for {}: no bot cleared it. Clear it in the editor to give it one.",
                         levelInWords(pack, level)));
    tell(fmt::format("{}: wrote {}, {} of them proved.", output, counted(report->levelsWritten, "level"),
                     withCommas(report->levelsWritten - std::ssize(report->unproven))));
    return ExitStatus::Done;
}

} // namespace brickyard::cli
