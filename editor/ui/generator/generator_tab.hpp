#pragma once

namespace brickyard {

class Workbench;

/// The tab, its preview on the canvas, its gallery and its actions.
void addGeneratorTab(Workbench& workbench);

} // namespace brickyard
