#pragma once

#include "core/analysis/findings/play_maps.hpp"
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

/// With its legend. The maps may be those from before an edit.
void drawFindingsOverlay(Canvas& canvas, const CanvasView& view, const BrickGrid& grid, const PlayMaps& maps,
                         FindingsOverlay overlay);

} // namespace brickyard
