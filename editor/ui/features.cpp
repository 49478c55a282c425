#include "editor/ui/features.hpp"

#include "editor/document/findings/live_findings.hpp"
#include "editor/ui/canvas/row_handle.hpp"
#include "editor/ui/findings/findings_feature.hpp"
#include "editor/ui/generator/generator_tab.hpp"
#include "editor/ui/panels/panels.hpp"
#include "editor/ui/playtest/play_mode.hpp"
#include "editor/ui/rules/rules_tab.hpp"

namespace brickyard {

void addFeatures(Workbench& workbench) {
    addBrushTab(workbench);
    addLevelTab(workbench);
    addRulesTab(workbench);
    const auto live = std::make_shared<LiveFindings>([&workbench] { workbench.wake(); });
    addGeneratorTab(workbench, live);

    addFindings(workbench, addPlaytest(workbench), live);
    addHistoryTab(workbench);
    addRowHandle(workbench);
    addHints(workbench);
}

} // namespace brickyard
