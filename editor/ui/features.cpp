#include "editor/ui/features.hpp"

#include "editor/ui/panels/panels.hpp"

namespace brickyard {

void addFeatures(Workbench& workbench) {
    addBrushTab(workbench);
    addLevelTab(workbench);

    addHistoryTab(workbench);
}

} // namespace brickyard
