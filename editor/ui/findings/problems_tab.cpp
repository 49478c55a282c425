#include "editor/ui/findings/findings_tabs.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

struct ProblemRow {
    int level = 0;
    const Problem* problem = nullptr;
};

/// Errors first, and then in the pack's order.
std::vector<ProblemRow> problemRowsOf(const PackReview& review, int levels) {
    std::vector<ProblemRow> rows;
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (int level = 0; level < levels; ++level)
            for (const Problem& problem : review.problemsOf(level))
                if (problem.severity() == severity)
                    rows.push_back({level, &problem});
    return rows;
}

float fixButtonWidth(const QuickFix& fix) {
    return ui::textWidth(fix.label) + 2 * ImGui::GetStyle().FramePadding.x;
}

std::string explainFix(const QuickFix& fix) {
    if (fix.changes.empty() && fix.pieces.empty())
        return "Undo takes it back.";
    return fmt::format("Changes {}. Undo takes it back.", fix.pieces.empty()
                                                              ? counted(std::ssize(fix.changes), "cell")
                                                              : counted(std::ssize(fix.pieces), "piece"));
}

void drawProblemRow(Editor& editor, const PackReview& review, const ProblemRow& row, float rowHeight) {
    const Problem& problem = *row.problem;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    float width = ImGui::GetContentRegionAvail().x;
    const float messageX = std::min(ui::px(180), ui::px(20) + width / 7);
    for (const QuickFix& fix : problem.fixes)
        width -= fixButtonWidth(fix) + ui::px(4);

    const ImVec2 size{std::max(1.0F, width), ImGui::GetFrameHeight()};
    if (ImGui::InvisibleButton("show", size))
        PackReview::showProblem(editor, row.level, problem);
    const float messageWidth = width - messageX - ui::px(6);
    if (ui::textWidth(problem.message) > messageWidth)
        ui::tooltip(ui::capitalized(nameOf(problem.severity(), severityNames)), problem.message);
    const bool here = row.level == editor.levelIndex();
    if (here || ImGui::IsItemHovered())
        ui::fill({at.x, at.y, at.x + size.x, at.y + size.y},
                 ui::packed(here ? ui::colors::accentSoft : ui::colors::field), ui::px(4));
    const float y = at.y + ImGui::GetStyle().FramePadding.y;
    drawSeverityIcon({at.x + ui::px(6), y}, problem.severity());
    ui::drawText({at.x + ui::px(30), y}, numberedTitle(editor.pack(), row.level), ui::colors::faint,
                 messageX - ui::px(38));
    ui::drawText({at.x + messageX, y}, problem.message, ui::colors::text, messageWidth);

    for (const QuickFix& fix : problem.fixes) {
        ImGui::SameLine(0, ui::px(4));
        if (ImGui::Button(fix.label.c_str()))
            review.applyFix(editor, row.level, fix);
        ui::tooltip(fix.label, explainFix(fix));
    }
    ImGui::SetCursorScreenPos(at);
    ImGui::Dummy({1, rowHeight - ImGui::GetStyle().ItemSpacing.y});
}

} // namespace

void drawProblemsTab(Editor& editor, const PackReview& review) {
    const int levels = editor.document().levelCount();
    const std::vector<ProblemRow> rows = problemRowsOf(review, levels);
    if (review.allClear(editor.document()))
        return drawEmptyTab(icon::ok, ui::colors::good, fmt::format("No problems in {}.", counted(levels, "level")));
    const std::string progress =
        fmt::format("Checked {} of {}…", withCommas(review.checkedCount()), counted(levels, "level"));
    if (rows.empty())
        return drawEmptyTab(icon::bot, ui::colors::faint, progress);

    const float rowHeight = ImGui::GetFrameHeight() + ui::px(4);
    ui::visibleRows(static_cast<int>(rows.size()), rowHeight, [&](int index) {
        ImGui::PushID(index);
        drawProblemRow(editor, review, rows[index], rowHeight);
        ImGui::PopID();
    });
    if (review.checkedCount() < levels)
        ui::text(progress, ui::colors::faint);
}

} // namespace brickyard
