#include "editor/ui/features.hpp"

#include "editor/ui/canvas/cell_marks.hpp"
#include "editor/ui/findings/findings_tabs.hpp"
#include "editor/ui/playtest/play_mode.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

constexpr std::string_view difficultyTab = "Difficulty Curve";

/// One for each grid that has some of the cells. Those that an edit has since removed are left out.
std::vector<CellMarks> marksOf(const Level& level, const Arrangement& shown, std::span<const BrickId> cells) {
    std::map<int, Selection> byPiece;
    for (const BrickId cell : cells) {
        if (!shown.has(cell))
            continue;
        const int piece = shown.placeOf(cell.grid).piece;
        if (piece >= std::ssize(level.pieces))
            continue;
        if (const BrickGrid& grid = level.gridOf(piece); grid.contains(cell))
            byPiece.try_emplace(piece, grid.columns(), grid.rows()).first->second.set(cell, true);
    }
    std::vector<CellMarks> marks;
    marks.reserve(byPiece.size());
    for (const auto& entry : byPiece)
        marks.emplace_back(
            level.gridOf(entry.first), [&](Cell cell) { return entry.second.contains(cell); }, entry.first);
    return marks;
}

/// Keeps the background work in step with the document, and shows it on the canvas and in the list of levels.
class FindingsFeature {
public:
    FindingsFeature(Workbench& workbench, PlayMode& playMode, std::shared_ptr<LiveFindings> live)
        : m_workbench(workbench), m_playMode(playMode), m_overlay(workbench.preferences().overlay),
          m_live(std::move(live)), m_review(workbench.scheduler()) {
        workbench.eachFrame([this](double) { update(); });
        for (const Mode mode : {Mode::Editing, Mode::Previewing})
            workbench.viewOf(mode).overlays.emplace_back(
                [this](Canvas& canvas, const CanvasView& view) { drawOverlay(canvas, view); });
        workbench.addLevelBadge([this](int index, ImVec2 rightCenter) { drawLevelBadge(index, rightCenter); });
    }

    const PackReview& review() const { return m_review; }

    /// It happens once every level is rated, unless the designer has gone on editing.
    void sortWhenRated() {
        m_sortRevision = m_workbench.editor().document().revision();
        m_workbench.showTab(difficultyTab);
    }

    void update() {
        Editor& editor = m_workbench.editor();
        if (m_sortRevision != editor.document().revision())
            m_sortRevision.reset();
        m_review.update(editor.document(), m_sortRevision || m_workbench.tabVisible(difficultyTab));
        if (m_sortRevision && m_review.canSort(editor.document()) && !editor.gestureActive()) {
            m_sortRevision.reset();
            m_review.sortByDifficulty(editor);
            m_review.update(editor.document(), true);
        }
        m_live->update(editor.document(), m_workbench.canvasOwner().previewLevel());
    }

    void drawOverlay(Canvas& canvas, const CanvasView& view) {
        Editor& editor = m_workbench.editor();
        const Level* preview = m_workbench.canvasOwner().previewLevel();
        if ((preview != nullptr) != m_live->showsPreview())
            return;
        drawFindingsOverlay(canvas, view, preview != nullptr ? *preview : editor.liveLevel(),
                            m_live->of(m_live->shownSkill()), m_overlay);
        if (preview == nullptr)
            markUnreachable(view);
    }

    void drawLevelBadge(int index, ImVec2 rightCenter) {
        const std::span<const Problem> problems = m_review.problemsOf(index);
        if (!problems.empty())
            drawSeverityIcon(
                {rightCenter.x - ui::textWidth(icon::error), rightCenter.y - ImGui::GetTextLineHeight() / 2},
                problems.front().severity());
    }

    void drawFindings() {
        if (const std::optional<std::uint64_t> seed = drawFindingsTab(*m_live, verdict(), m_overlay))
            m_playMode.watch(m_live->shownSkill(), *seed);
    }

private:
    Verdict verdict() const {
        if (m_live->showsPreview())
            return m_live->previewIsBroken() ? Verdict::Impossible : Verdict::None;
        const std::span<const Problem> problems = m_review.problemsOf(m_workbench.editor().levelIndex());
        if (hasErrors(problems))
            return Verdict::Impossible;
        const auto notCleared = [](const Problem& problem) { return problem.code == ProblemCode::NotCleared; };
        return std::any_of(problems.begin(), problems.end(), notCleared) ? Verdict::NotCleared : Verdict::None;
    }

    void markUnreachable(const CanvasView& view) {
        const Editor& editor = m_workbench.editor();
        if (editor.levelIndex() >= std::ssize(m_review.levels()))
            return;
        const auto& problems = m_review.levels()[editor.levelIndex()].problems;
        if (std::exchange(m_markedProblems, problems) != problems) {
            std::vector<BrickId> cells;
            for (const Problem& problem : *problems) {
                if (problem.code == ProblemCode::Unreachable)
                    cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
            }
            m_unreachable = marksOf(editor.level(), *view.arrangement, cells);
        }
        for (const CellMarks& marks : m_unreachable) {
            marks.outline(view, ui::packed(ui::colors::window), ui::px(5));
            marks.outline(view, ui::packed(ui::colors::error), ui::px(3));
        }
    }

    Workbench& m_workbench;
    PlayMode& m_playMode;
    FindingsOverlay& m_overlay;
    std::optional<std::uint64_t> m_sortRevision;
    std::shared_ptr<const std::vector<Problem>> m_markedProblems;
    std::vector<CellMarks> m_unreachable;
    std::shared_ptr<LiveFindings> m_live;
    PackReview m_review;
};

void addFindingsActions(ActionRegistry& actions, FindingsFeature& feature, FindingsOverlay& shown) {
    for (const FindingsOverlayInfo& info : std::span(findingsOverlays).subspan(1)) {
        const auto isShown = [&shown, overlay = info.id](const Editor&) { return shown == overlay; };
        actions.add({.id = fmt::format("view.findings.{}", info.name),
                     .label = std::string(info.label),
                     .menu = "View/findings",
                     .shortcut = fmt::format("Alt+{}", static_cast<int>(info.id)),
                     .help = std::string(info.help),
                     .checked = isShown,
                     .run = [&shown, overlay = info.id](Editor&) {
                         shown = shown == overlay ? FindingsOverlay::None : overlay;
                     }});
    }
    actions.add({.id = "pack.sortByDifficulty",
                 .label = "Sort by Difficulty",
                 .menu = "Level/findings",
                 .icon = icon::sort,
                 .help = "Easiest first. All are judged at one ball speed, since speed rises with a level's place.",
                 .enabled = [](const Editor& editor) { return editor.document().levelCount() > 1; },
                 .run = [&feature](Editor&) { feature.sortWhenRated(); }});
}

} // namespace

void addFindings(Workbench& workbench, PlayMode& playMode, std::shared_ptr<LiveFindings> live) {
    auto& feature = workbench.make<FindingsFeature>(workbench, playMode, std::move(live));
    Editor& editor = workbench.editor();
    const PackReview& review = feature.review();
    addFindingsActions(editor.actions(), feature, workbench.preferences().overlay);

    const auto problemCount = [&review] {
        const int count = review.countOf(Severity::Error) + review.countOf(Severity::Warning);
        return count > 0 ? withCommas(count) : "";
    };
    const auto addTab = [&](const char* actionId, Tab tab) {
        editor.actions().add({.id = actionId,
                              .label = "Show " + tab.title,
                              .menu = "View/panels",
                              .run = [&workbench, title = tab.title](Editor&) { workbench.showTab(title); }});
        workbench.addTab(Dock::Bottom, std::move(tab));
    };
    addTab("view.findings", {"Findings", [&feature] { feature.drawFindings(); }});
    addTab("view.problems", {"Problems", [&editor, &review] { drawProblemsTab(editor, review); }, problemCount});
    addTab("view.curve", {std::string(difficultyTab), [&editor, &review] { drawCurveTab(editor, review); }});
}

} // namespace brickyard
