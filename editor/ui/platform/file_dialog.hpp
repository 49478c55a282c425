#pragma once

#include "editor/document/files/prompts.hpp"
#include "editor/ui/workbench.hpp"

namespace brickyard {

/// Asks for a file to open or to write, in the system's way. It returns at once.
void showFileDialog(Workbench& workbench, FileRequest request);

} // namespace brickyard
