#include "core/analysis/export/export_pack.hpp"
#include "core/base/text.hpp"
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
    const Result<OpenedPack> opened = openSourceOf(options.pack, options.output, {".json", ".html", ".htm"});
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
    if (report->proofsLeftOut > 0)
        tell(fmt::format("To stay under 1 MB, the page leaves out {}, so it has no hint for those levels.",
                         counted(report->proofsLeftOut, "proof")));
    return ExitStatus::Done;
}

} // namespace brickyard::cli
