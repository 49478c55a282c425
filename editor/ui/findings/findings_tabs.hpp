#pragma once

#include "editor/document/findings/live_findings.hpp"
#include "editor/document/findings/pack_review.hpp"
#include "editor/ui/findings/overlays.hpp"

namespace brickyard {

/// What the checks hold against a level, which takes the place of its rating.
enum class Verdict : std::uint8_t { None, NotCleared, Impossible };

/// Gives the seed of a game that the designer wants to watch.
std::optional<std::uint64_t> drawFindingsTab(LiveFindings& live, Verdict verdict, FindingsOverlay& overlay);
void drawProblemsTab(Editor& editor, const PackReview& review);
void drawCurveTab(Editor& editor, const PackReview& review);

// What they share.

void drawSeverityIcon(ImVec2 at, Severity severity);
/// Fills a tab that has nothing else to show.
void drawEmptyTab(const char* icon, Color color, std::string_view text);
/// "3  Gatehouse", or "Level 3".
std::string numberedTitle(const Pack& pack, int index);

} // namespace brickyard
