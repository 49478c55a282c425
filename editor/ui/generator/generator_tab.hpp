#pragma once

#include <memory>

namespace brickyard {

class LiveFindings;
class Workbench;

/// The tab, its preview on the canvas, its gallery and its actions.
void addGeneratorTab(Workbench& workbench, std::shared_ptr<const LiveFindings> live);

} // namespace brickyard
