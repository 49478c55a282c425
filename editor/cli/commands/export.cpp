#include "core/base/text.hpp"
#include "core/export/export_pack.hpp"
#include "core/export/web_page.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"
#include "editor/cli/progress_bar.hpp"

namespace brickyard::cli {
namespace {

Result<ExportReport> exportWithProgress(const Pack& pack, const ExportOptions& options) {
    ExportReport report;
    const auto write = [&] {
        ProgressBar bar("Checking and proving", 1);
        return exportPack(pack, options.output,
                          {.skipBroken = options.skipBroken,
                           .allowUnproved = options.allowUnproved,
                           .onProgress = [&](double share) { bar.advanceTo(share); }})
            .map([&](ExportReport made) { report = std::move(made); });
    };
    const auto isEarlier = [&](std::string_view old) { return isExportedPage(old) || isEarlierPackOf(pack, old); };
    return keepingOtherWork(options.output, isEarlier, write).map([&] { return std::move(report); });
}

std::string waysOn(const ExportReport& report, const ExportOptions& options) {
    const std::string orSkip = options.skipBroken ? "" : ", or leave such levels out with --skip-broken";
    std::string text = options.skipBroken ? " No level would be left." : "";
    if (hasErrors(report.problems))
        text += fmt::format(" Fix the errors{}.", orSkip);
    if (!report.unproven.empty() && !options.allowUnproved)
        text +=
            fmt::format(" There is no proof for {}. Clear each yourself in the editor's play-test{}, or export them as "
                        "they are with --allow-unproved.",
                        counted(std::ssize(report.unproven), "level"), orSkip);
    return text;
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
        tell(output + ": not written." + waysOn(*report, options));
        return ExitStatus::ChecksFailed;
    }
    for (const int level : report->skipped)
        tell(fmt::format("Left out {}.", levelInWords(pack, level)));
    tell(fmt::format("{}: wrote {}, {} of them proved.", output, counted(report->levelsWritten, "level"),
                     withCommas(report->levelsWritten - (options.allowUnproved ? std::ssize(report->unproven) : 0))));
    if (report->proofsLeftOut > 0)
        tell(fmt::format("To stay small, the page leaves out {}, so it has no hint for those levels.",
                         counted(report->proofsLeftOut, "proof")));
    return ExitStatus::Done;
}

} // namespace brickyard::cli
