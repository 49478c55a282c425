#include "editor/document/tools/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

/// The cells of `box` that are inside; unless filled, only those with a neighbour that is not.
template <typename Inside>
std::vector<Cell> shapeCells(CellRect box, bool filled, Inside inside) {
    std::vector<Cell> cells;
    box.forEach([&](Cell cell) {
        if (inside(cell) && (filled || !inside(cell + Cell{1, 0}) || !inside(cell - Cell{1, 0}) ||
                             !inside(cell + Cell{0, 1}) || !inside(cell - Cell{0, 1})))
            cells.push_back(cell);
    });
    return cells;
}

bool isInBox(CellRect box, Cell cell) {
    return cell.column >= box.first.column && cell.column <= box.last.column && cell.row >= box.first.row &&
           cell.row <= box.last.row;
}

} // namespace

std::vector<Cell> lineCells(Cell from, Cell to) {
    const Cell span = to - from;
    const int steps = std::max(std::abs(span.column), std::abs(span.row));
    std::vector<Cell> cells = {from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
        cells.push_back(from + Cell{along(span.column), along(span.row)});
    }
    return cells;
}

std::vector<Cell> dabCells(Cell center, int size) {
    const Cell first = center - Cell{(size - 1) / 2, (size - 1) / 2};
    const CellRect box = {first, first + Cell{size - 1, size - 1}};
    return size < 4 ? rectangleCells(box, true) : ellipseCells(box, true);
}

std::vector<Cell> rectangleCells(CellRect box, bool filled) {
    return shapeCells(box, filled, [box](Cell cell) { return isInBox(box, cell); });
}

std::vector<Cell> ellipseCells(CellRect box, bool filled) {
    return shapeCells(box, filled, [box](Cell cell) {
        // In half cells from the centre. The middle row and column always count, so the shape fills its box.
        const int across = std::abs(2 * cell.column - box.first.column - box.last.column);
        const int down = std::abs(2 * cell.row - box.first.row - box.last.row);
        const double x = across / (box.columns() - 0.25);
        const double y = down / (box.rows() - 0.25);
        return isInBox(box, cell) && (across <= 1 || down <= 1 || x * x + y * y <= 1);
    });
}

} // namespace brickyard
