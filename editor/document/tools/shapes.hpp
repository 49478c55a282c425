#pragma once

#include "editor/document/selection.hpp"

#include <string_view>

namespace brickyard {

/// From one cell to the other, both included, with no gaps.
std::vector<Cell> lineCells(Cell from, Cell to);

/// The brush's footprint around a cell: square when small, round from size 4.
std::vector<Cell> dabCells(Cell center, int size);

std::vector<Cell> rectangleCells(CellRect box, bool filled);
std::vector<Cell> ellipseCells(CellRect box, bool filled);

inline constexpr int brickFontHeight = 5;

/// Lines of text in the brick font, centred on a cell. Letters have no case, and one that the font lacks is left out.
std::vector<Cell> textCells(std::string_view text, Cell center);
bool brickFontHas(char letter);

} // namespace brickyard
