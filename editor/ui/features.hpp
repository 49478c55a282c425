#pragma once

namespace brickyard {

class Workbench;

/// Adds the tabs, actions and extensions that the shell itself knows nothing of.
void addFeatures(Workbench& workbench);

} // namespace brickyard
