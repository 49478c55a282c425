#include "editor/ui/dialogs/dialogs.hpp"

#include "core/export/export_pack.hpp"
#include "core/export/web_page.hpp"
#include "core/jobs/errand.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

void runExport(Shell& shell, const std::filesystem::path& path, const ExportOptions& options);

/// Says which levels stand in the way of an export, and offers the ways on.
class Refusal {
public:
    Refusal(Shell& shell, std::filesystem::path path, const ExportReport& report, bool skipped)
        : m_shell(shell), m_editor(shell.editor()), m_path(std::move(path)) {
        std::set<int> broken;
        for (const Problem& problem : report.problems) {
            if (problem.severity() == Severity::Error) {
                m_rows.push_back(problem);
                broken.insert(problem.level);
            }
        }
        for (const int level : report.unproven)
            m_rows.push_back({.level = level, .code = ProblemCode::NotCleared, .message = "No bot could clear it."});

        const auto unproven = std::ssize(report.unproven);
        m_text = "Nothing was written.";
        if (!broken.empty())
            m_text += fmt::format(" {} cannot be finished.", counted(std::ssize(broken), "level"));
        if (unproven > 0)
            m_text += fmt::format(" {} may be impossible. If you clear {} in a play-test, your game is the proof.",
                                  counted(unproven, "level"), unproven == 1 ? "it" : "one");

        const auto refused = std::ssize(broken) + unproven;
        m_buttons = {broken.empty() && unproven > 0 ? fmt::format("Play Level {}", m_rows[0].level + 1) : "Show Me",
                     "Cancel"};
        if (refused < m_editor.document().levelCount() && !skipped)
            offer(refused == 1 ? "Export without It" : "Export without Them", {.skipBroken = true});
        if (broken.empty())
            offer("Export Anyway", {.allowUnproved = true});
    }

    bool draw() {
        ui::wrapped(m_text);
        const Problem* shown = drawRows();
        const int pressed = ui::dialogButtons(m_buttons, !m_rows.empty());
        shown = pressed == 0 ? m_rows.data() : shown;
        if (shown != nullptr)
            show(*shown);
        else if (pressed >= firstWayOn)
            runExport(m_shell, m_path, m_waysOn[pressed - firstWayOn]);
        return pressed < 0 && shown == nullptr;
    }

private:
    static constexpr int firstWayOn = 2;

    void offer(std::string label, ExportOptions options) {
        m_buttons.push_back(std::move(label));
        m_waysOn.push_back(std::move(options));
    }

    /// Gives the one that was clicked.
    const Problem* drawRows() const {
        const int count = static_cast<int>(m_rows.size());
        const float height = ui::px(28);
        const Problem* clicked = nullptr;
        gui::beginChild("levels", {0, height * static_cast<float>(std::clamp(count, 1, 8))});
        ui::visibleRows(count, height, [&](int row) {
            const Problem& problem = m_rows[row];
            const bool error = problem.severity() == Severity::Error;
            if (ui::listRow(row, false, height))
                clicked = &problem;
            ui::tooltip(problem.message, error ? "Click to see it." : "Click to play it.");
            const std::string& name = m_editor.pack().levels[problem.level].name;
            ui::rowText(
                fmt::format("Level {}{}{}: {}", problem.level + 1, name.empty() ? "" : ", ", name, problem.message), "",
                error ? ui::colors::error : ui::colors::warning);
        });
        ImGui::EndChild();
        return clicked;
    }

    void show(const Problem& problem) {
        m_editor.document().showLevel(problem.level);
        if (problem.severity() == Severity::Error) {
            m_editor.pointOut(problem.cells);
            m_shell.showTab("Problems");
            return;
        }
        m_editor.enterMode(Mode::Editing);
        m_editor.run("play.toggle");
        m_editor.notify("Clear the level, then export again. Pauses, slow motion and rewinds are allowed.");
    }

    Shell& m_shell;
    Editor& m_editor;
    std::filesystem::path m_path;
    std::vector<Problem> m_rows; ///< Errors first.
    std::string m_text;
    std::vector<std::string> m_buttons;
    std::vector<ExportOptions> m_waysOn;
};

std::string levelNumbers(const std::vector<int>& indices) {
    constexpr std::size_t listed = 12;
    std::string numbers = indices.size() == 1 ? "level " : "levels ";
    for (std::size_t at = 0; at < std::min(indices.size(), listed); ++at)
        numbers += fmt::format("{}{}", at > 0 ? ", " : "", indices[at] + 1);
    return indices.size() > listed ? fmt::format("{} and {} more", numbers, indices.size() - listed) : numbers;
}

void tellOfExport(Shell& shell, const std::filesystem::path& path, const ExportOptions& options,
                  const Result<ExportReport>& report) {
    if (!report) {
        shell.tell("The pack was not exported", report.error().message);
        return;
    }
    if (report->status == ExportReport::Status::Refused) {
        shell.openDialog({.title = hasErrors(report->problems) ? "The pack has errors" : "Not every level is proved",
                          .size = {640, 0},
                          .draw = drawnBy<Refusal>(shell, path, *report, options.skipBroken)});
    }
    if (report->status != ExportReport::Status::Written)
        return;

    ++shell.preferences().exportCount;
    std::string text =
        fmt::format("Exported {} to {}", counted(report->levelsWritten, "level"), printable(path.string()));
    if (!report->skipped.empty())
        text += fmt::format("\n\nLeft out: {}.", levelNumbers(report->skipped));
    if (!report->unproven.empty() && options.allowUnproved)
        text +=
            fmt::format("\n\nWritten without a proof, so perhaps nobody can clear {}.", levelNumbers(report->unproven));
    if (report->proofsLeftOut > 0)
        text += fmt::format("\n\nTo stay small, the page has no hint for {}.", counted(report->proofsLeftOut, "level"));
    if (report->skipped.empty() && report->unproven.empty() && report->proofsLeftOut == 0)
        shell.editor().notify(text);
    else
        shell.tell("Exported", text);
}

/// Proofs can take seconds, so the work runs beside the window. Closing the dialog stops it, until the writing begins.
class ExportProgress {
public:
    ExportProgress(Shell& shell, std::filesystem::path path, ExportOptions options)
        : m_shell(shell), m_path(std::move(path)), m_options(std::move(options)),
          m_job(shell.scheduler().start(ExportJob(shell.editor().pack(), m_path, m_options))) {}

    bool draw() {
        ui::text("Checking each level, and proving that it can be cleared…");
        ImGui::ProgressBar(static_cast<float>(m_job.read(&ExportJob::progress)), {-FLT_MIN, ui::px(8)}, "");
        if (ImGui::Button("Cancel") && !m_writing)
            return false;
        m_shell.requestFrame(0.1);
        if (const ExportJob* checked = m_job.finished(); checked != nullptr && !m_writing)
            m_writing.emplace([checked] { return checked->write(); });
        if (!m_writing || !m_writing->ready())
            return true;
        tellOfExport(m_shell, m_path, m_options, m_writing->wait());
        return false;
    }

private:
    Shell& m_shell;
    std::filesystem::path m_path;
    ExportOptions m_options;
    Running<ExportJob> m_job;
    std::optional<Errand<Result<ExportReport>>> m_writing; // After the job, which it reads until it is destroyed.
};

void runExport(Shell& shell, const std::filesystem::path& path, const ExportOptions& options) {
    shell.openDialog({.title = "Exporting", .draw = drawnBy<ExportProgress>(shell, path, options)});
}

} // namespace

void startExport(Shell& shell) {
    const Session& session = shell.session();
    const std::filesystem::path page = session.suggestedPath(".html");
    const std::filesystem::path pack = session.suggestedPath("-export.json");
    shell.chooseFile(
        {.title = "Export the pack",
         .verb = "Export",
         .writes = true,
         .start = loadWebTemplate() ? page : pack,
         .types = {{".html", "Web page (.html)", page.filename()}, {".json", "Player's pack (.json)", pack.filename()}},
         .allows = [&session](const std::filesystem::path& path) { return session.checkExportTarget(path); },
         .chosen = [&shell](const std::filesystem::path& path) { runExport(shell, path, {}); }});
}

} // namespace brickyard
