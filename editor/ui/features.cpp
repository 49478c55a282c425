#include "editor/ui/features.hpp"

#include "editor/document/findings/live_findings.hpp"

namespace brickyard {

void addFeatures(Workbench& workbench) {
    addBrushTab(workbench);
    addLevelTab(workbench);
    addRulesTab(workbench);
    const auto live = std::make_shared<LiveFindings>(workbench.scheduler());
    addGeneratorTab(workbench, live);

    addFindings(workbench, addPlaytest(workbench), live);
    addHistoryTab(workbench);
    addRowHandle(workbench);
    addHints(workbench);
    addGamepadInput(workbench);
}

} // namespace brickyard
