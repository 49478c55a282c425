#pragma once

#include "editor/ui/workbench.hpp"

namespace brickyard {

void addBrushTab(Workbench& workbench);
void addLevelTab(Workbench& workbench);
void addHistoryTab(Workbench& workbench);
void addHints(Workbench& workbench);

} // namespace brickyard
