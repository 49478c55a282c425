#pragma once

#include "editor/document/editor.hpp"

namespace brickyard {

/// Returns its height. `drawRecentFiles` fills the Open Recent menu.
float drawMenuBar(Editor& editor, std::string_view caption, const std::function<void()>& drawRecentFiles);
void drawToolbar(Editor& editor, const Box& box);
/// The current tool's options, and the canvas's zoom and overlays.
void drawOptionsBar(Editor& editor, const Box& box);
void drawStatusLine(Editor& editor, const Level* preview, const Box& box);

} // namespace brickyard
