#include "editor/ui/dialogs/dialogs.hpp"

#include "core/analysis/export/export_pack.hpp"
#include "core/pack/web_page.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <future>

namespace brickyard {
namespace {

void runExport(Shell& shell, const std::filesystem::path& path, bool skipBroken);

Dialog refusalDialog(Shell& shell, const std::filesystem::path& path, std::vector<Problem> errors) {
    std::erase_if(errors, [](const Problem& problem) { return problem.severity() != Severity::Error; });
    std::set<int> broken;
    for (const Problem& error : errors)
        broken.insert(error.level);
    std::vector<std::string> buttons = {"Show Me", "Cancel"};
    if (std::ssize(broken) < shell.editor().document().levelCount())
        buttons.emplace_back(broken.size() == 1 ? "Export without It" : "Export without Them");

    const auto draw = [&shell, path, errors, buttons, brokenCount = std::ssize(broken)] {
        Editor& editor = shell.editor();
        ui::wrapped(fmt::format("{} cannot be finished, so nothing was written.", counted(brokenCount, "level")));
        const int count = static_cast<int>(errors.size());
        const float height = ui::px(28);
        const Problem* shown = nullptr;
        ui::beginChild("errors", {0, height * static_cast<float>(std::clamp(count, 1, 8))});
        ui::visibleRows(count, height, [&](int row) {
            const Problem& error = errors[row];
            if (ui::listRow(row, false, height))
                shown = &error;
            ui::tooltip(error.message);
            ui::rowText(
                fmt::format("{}. {}: {}", error.level + 1, levelName(editor.pack(), error.level), error.message), "",
                ui::colors::error);
        });
        ImGui::EndChild();

        const int pressed = ui::dialogButtons(buttons, count > 0);
        shown = pressed == 0 ? errors.data() : shown;
        if (shown != nullptr) {
            editor.document().showLevel(shown->level);
            editor.pointOut(shown->cells);
            shell.showTab("Problems");
        } else if (pressed == 2) {
            runExport(shell, path, true);
        }
        return pressed < 0 && shown == nullptr;
    };
    return {.title = "The pack has errors", .size = {640, 0}, .draw = draw};
}

std::string levelNumbers(const std::vector<int>& indices) {
    constexpr std::size_t listed = 12;
    std::string numbers = indices.size() == 1 ? "level " : "levels ";
    for (std::size_t at = 0; at < std::min(indices.size(), listed); ++at)
        numbers += fmt::format("{}{}", at > 0 ? ", " : "", indices[at] + 1);
    return indices.size() > listed ? fmt::format("{} and {} more", numbers, indices.size() - listed) : numbers;
}

void tellOfExport(Shell& shell, const std::filesystem::path& path, const Result<ExportReport>& report) {
    if (!report) {
        shell.tell("The pack was not exported", report.error().message);
        return;
    }
    if (report->status == ExportReport::Status::Refused)
        shell.openDialog(refusalDialog(shell, path, report->problems));
    if (report->status != ExportReport::Status::Written)
        return;

    shell.preference("export.count", 0) += 1;
    std::string text =
        fmt::format("Exported {} to {}", counted(report->levelsWritten, "level"), printable(path.string()));
    if (!report->skipped.empty())
        text += fmt::format("\n\nLeft out for errors: {}.", levelNumbers(report->skipped));
    if (!report->unproven.empty())
        text += fmt::format("\n\nNo bot cleared {}. A play-test that clears a level proves that it can be done.",
                            levelNumbers(report->unproven));
    if (report->proofsLeftOut > 0)
        text += fmt::format("\n\nTo stay under 1 MB, the page has no hint for {}.",
                            counted(report->proofsLeftOut, "level"));
    if (report->skipped.empty() && report->unproven.empty() && report->proofsLeftOut == 0)
        shell.editor().notify(text);
    else
        shell.tell("Exported", text);
}

/// Proofs can take seconds, so the work runs beside the window. Closing the dialog stops it.
class ExportJob {
public:
    ExportJob(Shell& shell, std::filesystem::path path, bool skipBroken) : m_shell(shell), m_path(std::move(path)) {
        const ExportOptions options = {.skipBroken = skipBroken,
                                       .threads = 1,
                                       .stop = m_stop.get_token(),
                                       .onProgress = [this](double done) { m_done = done; }};
        m_report = std::async(std::launch::async, exportPack, shell.editor().pack(), m_path, options);
    }
    ~ExportJob() { m_stop.request_stop(); }
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;

    bool draw() {
        ui::text("Checking each level, and proving that it can be cleared…");
        ImGui::ProgressBar(static_cast<float>(m_done), {-FLT_MIN, ui::px(8)}, "");
        if (ImGui::Button("Cancel"))
            m_stop.request_stop();
        m_shell.requestFrame(0.1);
        if (m_report.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return true;
        tellOfExport(m_shell, m_path, m_report.get());
        return false;
    }

private:
    Shell& m_shell;
    std::filesystem::path m_path;
    std::stop_source m_stop;
    std::atomic<double> m_done = 0;
    std::future<Result<ExportReport>> m_report; // Last, since its destructor waits for the work that uses the rest.
};

void runExport(Shell& shell, const std::filesystem::path& path, bool skipBroken) {
    shell.openDialog({.title = "Exporting", .draw = drawnBy<ExportJob>(shell, path, skipBroken)});
}

} // namespace

void startExport(Shell& shell) {
    const auto chosen = [&shell](const std::filesystem::path& path) {
        if (const Result<> allowed = shell.session().checkExportTarget(path))
            runExport(shell, path, false);
        else
            shell.tell("The pack was not exported", allowed.error().message);
    };
    shell.chooseFile({.title = "Export the pack",
                      .verb = "Export",
                      .writes = true,
                      .start = shell.session().suggestedPath(loadWebTemplate() ? ".html" : "-export.json"),
                      .types = {{".html", "Web page (.html)"}, {".json", "Player's pack (.json)"}},
                      .chosen = chosen});
}

} // namespace brickyard
