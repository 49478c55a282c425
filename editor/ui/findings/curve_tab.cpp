#include "editor/ui/findings/findings_tabs.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <cmath>

namespace brickyard {
namespace {

using LevelRating = std::optional<double> LevelReview::*;

/// Each level has a slot of equal width.
struct CurvePlot {
    ImVec2 topLeft;
    ImVec2 size;
    int levels = 0;

    float slot() const { return size.x / static_cast<float>(levels); }
    float bottom() const { return topLeft.y + size.y; }
    float xOf(int level) const { return topLeft.x + (static_cast<float>(level) + 0.5F) * slot(); }
    float yOf(double rating) const { return bottom() - static_cast<float>(rating / 100) * size.y; }
    int levelAt(float x) const { return std::clamp(static_cast<int>((x - topLeft.x) / slot()), 0, levels - 1); }
};

void drawCurveAxes(ImDrawList& list, const CurvePlot& plot) {
    const ui::FaceScope small(ui::Face::Small);
    for (int rating = 0; rating <= 100; rating += plot.size.y > ui::px(90) ? 25 : 50) {
        const float y = std::round(plot.yOf(rating));
        const std::string label = std::to_string(rating);
        list.AddRectFilled({plot.topLeft.x, y}, {plot.topLeft.x + plot.size.x, y + 1}, ui::packed(ui::colors::border));
        ui::drawText({plot.topLeft.x - ui::textWidth(label) - ui::px(6), y - ImGui::GetTextLineHeight() / 2}, label,
                     ui::colors::faint);
    }
    int stride = 1;
    for (const int round : {2, 5, 10, 20, 50, 100, 200, 500, 1000})
        stride = stride * plot.slot() < ui::px(stride < 10 ? 24 : 44) ? round : stride;
    for (int number = stride; number <= plot.levels; number += stride) {
        const std::string label = std::to_string(number);
        ui::drawText({plot.xOf(number - 1) - ui::textWidth(label) / 2, plot.bottom() + ui::px(3)}, label,
                     ui::colors::faint);
    }
}

void drawRatingLine(ImDrawList& list, const CurvePlot& plot, std::span<const LevelReview> levels, LevelRating rating,
                    ImU32 color) {
    // Levels that share a few pixels are drawn as their mean.
    const int group = std::max(1, static_cast<int>(ui::px(2) / plot.slot()));
    std::optional<ImVec2> last;
    for (int first = 0; first < plot.levels; first += group) {
        double sum = 0;
        int count = 0;
        for (const LevelReview& level : levels.subspan(first, std::min(group, plot.levels - first))) {
            sum += (level.*rating).value_or(0);
            count += (level.*rating).has_value();
        }
        if (count == 0)
            continue;
        const ImVec2 point{plot.xOf(first), plot.yOf(sum / count)};
        if (last)
            list.AddLine(*last, point, color, ui::px(plot.slot() < ui::px(6) ? 1 : 2));
        last = point;
    }
}

void drawLevelPoints(ImDrawList& list, const CurvePlot& plot, std::span<const LevelReview> levels) {
    const bool roomy = plot.slot() >= ui::px(8);
    for (int index = 0; index < plot.levels; ++index) {
        const LevelReview& level = levels[index];
        const ImVec2 point{plot.xOf(index), plot.yOf(level.rating.value_or(0))};
        const bool broken = level.rated && !level.rating;
        const Color color = broken ? ui::colors::error : (level.spike ? ui::colors::warning : ui::colors::accent);
        if (roomy && level.spike)
            list.AddCircle(point, ui::px(8), ui::packed(color), 0, ui::px(2));
        if (roomy && (level.rating || broken))
            list.AddCircleFilled(point, ui::px(4), ui::packed(color));
        else if (level.spike || broken)
            list.AddRectFilled({point.x - ui::px(1), point.y - ui::px(1)}, {point.x + ui::px(2), point.y + ui::px(2)},
                               ui::packed(color));
    }
}

std::string explainRating(const LevelReview& level) {
    if (!level.rating || !level.ratingAsFirst)
        return level.rated ? "It has an error, and so no rating." : "Not rated yet.";
    return fmt::format("Difficulty {:.0f}, or {:.0f} at the first level's ball speed.{}", *level.rating,
                       *level.ratingAsFirst, level.spike ? "\nA spike: much harder than the levels beside it." : "");
}

void drawCurve(Editor& editor, std::span<const LevelReview> levels, const CurvePlot& plot) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto highlight = [&](int level, Color color) {
        const float half = std::clamp(plot.slot() / 2, ui::px(1), ui::px(14));
        list.AddRectFilled({plot.xOf(level) - half, plot.topLeft.y}, {plot.xOf(level) + half, plot.bottom()},
                           ui::packed(color), ui::px(3));
    };
    ImGui::SetCursorScreenPos(plot.topLeft);
    ImGui::InvisibleButton("curve", plot.size);
    const int pointed = plot.levelAt(ImGui::GetMousePos().x);
    if (ImGui::IsItemActive())
        editor.document().showLevel(pointed);
    if (ImGui::IsItemHovered()) {
        highlight(pointed, ui::colors::field);
        ui::tooltip(numberedTitle(editor.pack(), pointed), explainRating(levels[pointed]));
    }
    highlight(editor.levelIndex(), ui::colors::accentSoft);
    drawCurveAxes(list, plot);
    drawRatingLine(list, plot, levels, &LevelReview::ratingAsFirst, ui::packed(ui::colors::faint, 0.5F));
    drawRatingLine(list, plot, levels, &LevelReview::rating, ui::packed(ui::colors::accent));
    drawLevelPoints(list, plot, levels);
}

void drawCurveLegend(Editor& editor, const PackReview& review, ImVec2 at, float width) {
    ImGui::SetCursorScreenPos(at);
    ui::actionButton(editor, "pack.sortByDifficulty", "", width);

    const auto levels = review.levels();
    const auto spikes =
        std::count_if(levels.begin(), levels.end(), [](const LevelReview& level) { return level.spike; });
    const ui::FaceScope small(ui::Face::Small);
    float y = ImGui::GetCursorScreenPos().y + ui::px(2);
    const auto entry = [&](Color color, std::string_view text) {
        ImGui::GetWindowDrawList()->AddCircleFilled({at.x + ui::px(6), y + ImGui::GetTextLineHeight() / 2}, ui::px(4),
                                                    ui::packed(color));
        ui::drawText({at.x + ui::px(18), y}, text, ui::colors::faint, width - ui::px(18));
        y += ui::px(19);
    };
    entry(ui::colors::accent, "As played");
    entry(ui::colors::faint, "At one ball speed");
    entry(ui::colors::warning, spikes == 0 ? "No spikes" : counted(spikes, "spike"));
    if (review.ratedCount() < std::ssize(levels))
        ui::drawText({at.x, y},
                     fmt::format("Rated {} of {}…", withCommas(review.ratedCount()), withCommas(std::ssize(levels))),
                     ui::colors::faint, width);
}

} // namespace

void drawCurveTab(Editor& editor, const PackReview& review) {
    // A level that was added or removed in this very frame shows in the next.
    if (std::ssize(review.levels()) != editor.document().levelCount())
        return;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float legendWidth = ui::px(156);
    const CurvePlot plot{
        {at.x + ui::px(28), at.y + ui::px(8)},
        {std::max(ui::px(40), room.x - legendWidth - ui::px(48)), std::max(ui::px(40), room.y - ui::px(26))},
        editor.document().levelCount()};
    drawCurve(editor, review.levels(), plot);
    drawCurveLegend(editor, review, {at.x + room.x - legendWidth, at.y}, legendWidth);
}

} // namespace brickyard
