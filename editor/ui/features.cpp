#include "editor/ui/features.hpp"

#include "editor/ui/generator/generator_tab.hpp"
#include "editor/ui/panels/panels.hpp"
#include "editor/ui/rules/rules_tab.hpp"

namespace brickyard {

void addFeatures(Workbench& workbench) {
    addBrushTab(workbench);
    addLevelTab(workbench);
    addRulesTab(workbench);
    addGeneratorTab(workbench);

    addHistoryTab(workbench);
}

} // namespace brickyard
