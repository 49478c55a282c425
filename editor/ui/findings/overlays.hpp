#pragma once

#include "editor/document/findings/live_findings.hpp"
#include "editor/ui/workbench.hpp"

namespace brickyard {

struct FindingsOverlayInfo {
    FindingsOverlay id;
    std::string_view name;
    std::string_view label;
    std::string_view shortLabel;
    std::string_view help;
};

/// In the order of the enum.
extern const std::array<FindingsOverlayInfo, 4> findingsOverlays;

/// With its legend. The findings may be those from before an edit.
void drawFindingsOverlay(Canvas& canvas, const CanvasView& view, const Level& level, const SkillFindings& found,
                         FindingsOverlay overlay);

} // namespace brickyard
