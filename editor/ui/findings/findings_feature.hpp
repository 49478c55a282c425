#pragma once

namespace brickyard {

class PlayMode;
class Workbench;

/// Adds the Findings, Problems and Difficulty tabs, the canvas's overlays, and their actions.
void addFindings(Workbench& workbench, PlayMode& playMode);

} // namespace brickyard
