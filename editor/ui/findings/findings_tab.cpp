#include "core/base/trig.hpp"
#include "editor/ui/findings/findings_tabs.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <cmath>

namespace brickyard {
namespace {

/// A part of the tab, in pixels.
struct Pane {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
};

void drawCaption(ImVec2 at, std::string_view text, float maxWidth = 1e9F) {
    ui::drawText(ui::Face::Small, at, text, ui::colors::faint, maxWidth);
}

void drawRightAligned(ImVec2 topRight, std::string_view text, Color color) {
    ui::drawText({topRight.x - ui::textWidth(text), topRight.y}, text, color);
}

/// An item over the pane, to hover and click. Its size must not be 0.
bool paneButton(const char* id, const Pane& pane) {
    ImGui::SetCursorScreenPos({pane.x, pane.y});
    return ImGui::InvisibleButton(id, {std::max(1.0F, pane.width), std::max(1.0F, pane.height)});
}

void drawBar(const Pane& pane, double from, double to, ImU32 color) {
    if (to > from)
        ui::fill({pane.x + static_cast<float>(from) * pane.width, pane.y, pane.x + static_cast<float>(to) * pane.width,
                  pane.bottom()},
                 color);
}

std::string_view ratingInWords(double rating) {
    constexpr std::array<std::string_view, 5> words = {"Easy", "Moderate", "Hard", "Very hard", "Extreme"};
    return words[std::min(4, static_cast<int>(std::lround(rating)) / 20)];
}

void drawCentered(ImVec2 topCenter, std::string_view text, Color color, ui::Face face = ui::Face::Body) {
    const ui::FaceScope scope(face);
    ui::drawText({topCenter.x - ui::textWidth(text) / 2, topCenter.y}, text, color);
}

void drawRatingChange(ImVec2 topCenter, double change) {
    const bool harder = change > 0;
    if (std::abs(change) < 0.5)
        drawCentered(topCenter, "No change", ui::colors::faint);
    else
        drawCentered(topCenter,
                     fmt::format("{} {:.0f} {}", harder ? icon::up : icon::down, std::round(std::abs(change)),
                                 harder ? "harder" : "easier"),
                     harder ? ui::colors::warning : ui::colors::good);
}

/// Three quarters of a circle, open below, filled to `share`.
void drawDial(ImVec2 center, float radius, double share, ImU32 color) {
    constexpr auto start = static_cast<float>(radians(135));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathArcTo(center, radius, start, start + static_cast<float>(radians(270 * share)), 48);
    list.PathStroke(color, 0, ui::px(7));
}

void drawRating(const Pane& pane, const LiveFindings& live, Verdict verdict) {
    const SkillFindings& rated = live.of(ratingSkill);
    const Estimate& rating = rated.findings.difficulty;
    const float radius = std::max(std::min((pane.height - ui::px(62)) / 1.8F, pane.width / 2 - ui::px(10)), ui::px(22));
    const ImVec2 center{pane.x + pane.width / 2, pane.y + ui::px(26) + radius};
    const float wordsY = center.y + 0.75F * radius + ui::px(4);
    drawCentered({center.x, pane.y}, live.showsPreview() ? "Preview" : "Difficulty", ui::colors::faint,
                 ui::Face::Small);
    drawDial(center, radius, 1, ui::packed(ui::colors::field));
    paneButton("rating", pane);
    if (verdict != Verdict::None) {
        const bool certain = verdict == Verdict::Impossible;
        drawSeverityIcon({center.x - ui::textWidth(icon::error) / 2, center.y - ImGui::GetTextLineHeight() / 2},
                         certain ? Severity::Error : Severity::Warning);
        drawCentered({center.x, wordsY}, certain ? "Impossible" : "Not cleared",
                     certain ? ui::colors::error : ui::colors::warning);
        return ui::tooltip(certain ? "The level cannot be cleared" : "No bot found a way to clear the level",
                           live.showsPreview() ? "" : "The Problems tab says more.");
    }
    if (rated.findings.games == 0)
        return;

    drawDial(center, radius, rating.high / 100, ui::packed(ui::colors::accent, 0.4F));
    drawDial(center, radius, rating.low / 100, ui::packed(ui::colors::accent));
    const Color ink = rated.current ? ui::colors::text : ui::colors::faint;
    {
        const ui::FaceScope title(ui::Face::Title);
        drawCentered({center.x, center.y - ImGui::GetTextLineHeight() / 2}, fmt::format("{:.0f}", rating.value), ink);
    }
    drawCentered({center.x, wordsY}, ratingInWords(rating.value), ink);
    if (const std::optional<double> change = live.ratingChange())
        drawRatingChange({center.x, wordsY + ui::px(20)}, *change);
    ui::tooltip(fmt::format("Difficulty {:.1f} ±{:.1f}, of 100", rating.value, rating.margin()),
                "From the lives and the returns that a clear costs the casual bot, with the change since the previous "
                "edit. Bots are not calibrated on people: use it to compare levels.");
}

/// Where the table's columns are. Figures end at theirs.
struct SkillColumns {
    explicit SkillColumns(const Pane& table)
        : name(table.x + ui::px(8)), bar(table.x + ui::px(64)), last(table.right() - ui::px(8)),
          lives(last - ui::px(46)), time(lives - ui::px(62)), margin(time - ui::px(66)), share(margin - ui::px(3)),
          barEnd(share - ui::px(42)) {}

    float name, bar, last, lives, time, margin, share, barEnd;
};

void drawOutcomes(const Pane& bar, const Findings& findings) {
    const double lostFrom = 1 - 1.0 * findings.lost / findings.games;
    drawBar(bar, 0, findings.clearedShare.value, ui::packed(ui::colors::good));
    drawBar(bar, findings.clearedShare.value, lostFrom, ui::packed(ui::colors::warning));
    drawBar(bar, lostFrom, 1, ui::packed(ui::colors::error, 0.45F));
}

void drawSkillFigures(const Pane& row, const SkillColumns& columns, const SkillFindings& skill) {
    const Findings& findings = skill.findings;
    const float y = row.y + (row.height - ImGui::GetTextLineHeight()) / 2;
    const Color ink = skill.current ? ui::colors::text : ui::colors::faint;
    const auto median = [](const std::optional<Percentiles>& times) { return times ? clockTime(times->p50) : "–"; };
    if (columns.barEnd > columns.bar)
        drawOutcomes(
            {columns.bar, std::round(row.y + row.height / 2) - ui::px(3), columns.barEnd - columns.bar, ui::px(6)},
            findings);
    drawRightAligned({columns.share, y}, percentOf(findings.cleared, findings.games), ink);
    drawCaption({columns.margin, y + ui::px(1)},
                fmt::format("±{:.0f}", std::ceil(100 * findings.clearedShare.margin())));
    drawRightAligned({columns.time, y}, median(findings.clearSeconds), ink);
    drawRightAligned({columns.lives, y}, fmt::format("{:.1f}", findings.meanLivesLost), ink);
    drawRightAligned({columns.last, y}, median(findings.lastBricksSeconds), ink);
}

std::string explainSkill(const Findings& findings) {
    std::string text = fmt::format("Of {}: {} cleared, {} lost, {} timed out.", counted(findings.games, "game"),
                                   withCommas(findings.cleared), withCommas(findings.lost), findings.timedOut);
    if (const auto& times = findings.clearSeconds)
        text += fmt::format("\n8 in 10 clears take from {} to {}.", clockTime(times->p10), clockTime(times->p90));
    if (const auto& times = findings.lastBricksSeconds)
        text += fmt::format("\nIn a clear, the last three bricks take {}, and 1 time in 10 over {}.",
                            clockTime(times->p50), clockTime(times->p90));
    return text + "\nClick to see its clear times and overlays.";
}

Skill drawSkillTable(const Pane& pane, const LiveFindings& live) {
    const SkillColumns columns(pane);
    {
        const ui::FaceScope small(ui::Face::Small);
        ui::drawText({columns.name, pane.y}, counted(live.of(live.shownSkill()).findings.games, "game"),
                     ui::colors::faint);
        for (const auto& [right, title] : {std::pair{columns.share, "Cleared"},
                                           {columns.time, "Time"},
                                           {columns.lives, "Lives lost"},
                                           {columns.last, "Last 3"}})
            drawRightAligned({right, pane.y}, title, ui::colors::faint);
    }
    if (live.progress() < 1)
        drawBar({pane.x, pane.y + ui::px(16), pane.width, ui::px(2)}, 0, live.progress(),
                ui::packed(ui::colors::hover));
    Skill chosen = live.shownSkill();
    const float rowHeight = std::clamp(std::floor((pane.height - ui::px(20)) / 4), ui::px(20), ui::px(32));
    for (int index = 0; index < std::ssize(skillNames); ++index) {
        const auto skill = static_cast<Skill>(index);
        const Pane row{pane.x, pane.y + ui::px(20) + index * rowHeight, pane.width, rowHeight};
        const std::string name = ui::capitalized(skillNames[index]);
        if (paneButton(name.c_str(), row))
            chosen = skill;
        if (skill == live.shownSkill() || ImGui::IsItemHovered())
            ui::fill({row.x, row.y, row.right(), row.bottom()},
                     ui::packed(skill == live.shownSkill() ? ui::colors::accentSoft : ui::colors::field), ui::px(4));
        ui::drawText({columns.name, row.y + (rowHeight - ImGui::GetTextLineHeight()) / 2}, name);
        if (live.of(skill).findings.games == 0)
            continue;
        drawSkillFigures(row, columns, live.of(skill));
        if (ImGui::IsItemHovered())
            ui::tooltip(name + " bot", explainSkill(live.of(skill).findings));
    }
    return chosen;
}

void drawTimeAxis(const Pane& plot, const ClearHistogram& histogram, float binWidth) {
    const ui::FaceScope small(ui::Face::Small);
    const int bins = static_cast<int>(histogram.bins.size());
    int stride = 1;
    for (const int round : {2, 3, 4, 5, 6, 10, 15, 30})
        stride = stride * binWidth < ui::px(44) ? round : stride;
    const auto binsBefore = static_cast<int>(histogram.startSeconds / histogram.binSeconds);
    for (int bin = (stride - binsBefore % stride) % stride; bin <= bins; bin += stride) {
        const std::string label = clockTime(histogram.startSeconds + bin * histogram.binSeconds);
        const float x = std::max(plot.x, plot.x + bin * binWidth - ui::textWidth(label) / 2);
        if (x + ui::textWidth(label) <= plot.right())
            ui::drawText({x, plot.bottom() + ui::px(2)}, label, ui::colors::faint);
    }
}

void explainBin(const ClearHistogram& histogram, int bin, bool watchable) {
    const double from = histogram.startSeconds + bin * histogram.binSeconds;
    const std::string range = bin + 1 == std::ssize(histogram.bins)
                                  ? clockTime(from) + " or more"
                                  : fmt::format("{} to {}", clockTime(from), clockTime(from + histogram.binSeconds));
    ui::tooltip(
        fmt::format("{} cleared in {}", counted(histogram.bins[bin].games, "game"), range),
        watchable ? fmt::format("Click to watch the one that took {}.", clockTime(histogram.bins[bin].example.seconds))
                  : "Put the preview in the pack to watch its games.");
}

/// Gives the seed of a game that was clicked.
std::optional<std::uint64_t> drawHistogram(const Pane& pane, const LiveFindings& live) {
    const Skill skill = live.shownSkill();
    const SkillFindings& shown = live.of(skill);
    const ClearHistogram& histogram = shown.histogram;
    drawCaption({pane.x, pane.y}, fmt::format("Clear times of the {} bot", nameOf(skill, skillNames)), pane.width);
    const Pane plot{pane.x, pane.y + ui::px(20), pane.width, std::max(ui::px(16), pane.height - ui::px(38))};
    drawBar({plot.x, plot.bottom(), plot.width, 1}, 0, 1, ui::packed(ui::colors::border));
    if (histogram.bins.empty()) {
        if (shown.findings.games > 0)
            ui::drawText({plot.x, plot.y + plot.height / 2 - ui::px(8)}, "It cleared no game.", ui::colors::faint);
        return std::nullopt;
    }

    const int bins = static_cast<int>(histogram.bins.size());
    const float binWidth = std::min(plot.width / bins, ui::px(40));
    const bool clicked = paneButton("histogram", plot);
    const int pointed = ImGui::IsItemHovered() ? static_cast<int>((ImGui::GetMousePos().x - plot.x) / binWidth) : -1;
    int tallest = 1;
    for (const ClearHistogram::Bin& bin : histogram.bins)
        tallest = std::max(tallest, bin.games);
    for (int bin = 0; bin < bins; ++bin) {
        if (histogram.bins[bin].games == 0)
            continue;
        const float height = std::max(ui::px(2), plot.height * histogram.bins[bin].games / tallest);
        ui::fill({std::round(plot.x + bin * binWidth), std::round(plot.bottom() - height),
                  std::round(plot.x + (bin + 1) * binWidth) - ui::px(1), plot.bottom()},
                 ui::packed(bin == pointed ? ui::colors::text : ui::colors::accent, shown.current ? 1 : 0.4F));
    }
    drawTimeAxis(plot, histogram, binWidth);

    if (pointed < 0 || pointed >= bins || histogram.bins[pointed].games == 0 || !shown.current)
        return std::nullopt;
    explainBin(histogram, pointed, !live.showsPreview());
    if (live.showsPreview())
        return std::nullopt;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return clicked ? std::optional(histogram.bins[pointed].example.seed) : std::nullopt;
}

void drawOverlayChoice(const Pane& pane, FindingsOverlay& overlay) {
    std::array<std::string_view, findingsOverlays.size()> names;
    for (std::size_t index = 0; index < names.size(); ++index)
        names[index] = findingsOverlays[index].shortLabel;
    const float labelWidth = pane.width > ui::px(330) ? ui::px(52) : 0;
    if (labelWidth > 0)
        drawCaption({pane.x, pane.y + ImGui::GetStyle().FramePadding.y + ui::px(1)}, "Overlay");
    ImGui::SetCursorScreenPos({pane.x + labelWidth, pane.y});
    ImGui::SetNextItemWidth(std::min(pane.width - labelWidth, ui::px(320)));
    ui::enumChoice("overlay", overlay, names, ui::segmented);
}

} // namespace

std::optional<std::uint64_t> drawFindingsTab(LiveFindings& live, Verdict verdict, FindingsOverlay& overlay) {
    if (live.stage() == nullptr) {
        drawEmptyTab(icon::bot, ui::colors::faint, "Paint a brick, and bots will play the level a thousand times.");
        return std::nullopt;
    }
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = std::max(room.y, ui::px(100));
    const float gap = ui::px(room.x > ui::px(800) ? 24 : 14);
    const Pane rating{at.x, at.y, ui::px(room.x > ui::px(800) ? 112 : 96), height};
    const Pane table{rating.right() + gap, at.y,
                     std::clamp(room.x * 0.42F, ui::px(room.x > ui::px(700) ? 330 : 292), ui::px(440)), height};
    const float restWidth = std::max(ui::px(120), at.x + room.x - table.right() - gap);
    const Pane overlays{table.right() + gap, at.y + height - ImGui::GetFrameHeight(), restWidth,
                        ImGui::GetFrameHeight()};
    const Pane histogram{overlays.x, at.y, restWidth, overlays.y - at.y - ui::px(4)};

    drawRating(rating, live, verdict);
    live.showSkill(drawSkillTable(table, live));
    const std::optional<std::uint64_t> gameToWatch = drawHistogram(histogram, live);
    drawOverlayChoice(overlays, overlay);
    return gameToWatch;
}

} // namespace brickyard
