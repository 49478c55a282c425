#include "editor/ui/features.hpp"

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
    addGeneratorTab(workbench);

    addFindings(workbench, addPlaytest(workbench));
    addHistoryTab(workbench);
    addRowHandle(workbench);
    addHints(workbench);
}

} // namespace brickyard
