#pragma once

namespace brickyard {

class Workbench;

void addRulesTab(Workbench& workbench);

} // namespace brickyard
