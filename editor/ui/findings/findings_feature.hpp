#pragma once

#include <memory>

namespace brickyard {

class LiveFindings;
class PlayMode;
class Workbench;

/// Adds the Findings, Problems and Difficulty tabs, the canvas's overlays, and their actions.
void addFindings(Workbench& workbench, PlayMode& playMode, std::shared_ptr<LiveFindings> live);

} // namespace brickyard
