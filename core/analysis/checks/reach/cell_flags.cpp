#include "core/analysis/checks/reach/cell_flags.hpp"

#include <deque>

namespace brickyard {

CellFlags coveredBy(int columns, int rows, std::span<const CellBlock> blocks) {
    // Each block marks only its corners, and running sums then count the blocks over each cell.
    const int stride = columns + 1;
    std::vector<int> counts(stride * (rows + 1));
    for (const CellBlock& block : blocks) {
        if (block.empty())
            continue;
        ++counts[block.from.row * stride + block.from.column];
        --counts[block.from.row * stride + block.to.column];
        --counts[block.to.row * stride + block.from.column];
        ++counts[block.to.row * stride + block.to.column];
    }
    CellFlags covered(columns * rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0, inRow = 0; column < columns; ++column) {
            inRow += counts[row * stride + column];
            counts[row * stride + column] = inRow + (row > 0 ? counts[(row - 1) * stride + column] : 0);
            covered[row * columns + column] = counts[row * stride + column] > 0;
        }
    }
    return covered;
}

CellFlags floodFromBelow(int columns, const CellFlags& blocked, const CellFlags& seeds) {
    CellFlags reached(blocked.size());
    const int lastRow = static_cast<int>(blocked.size()) - columns;
    const auto isNew = [&](int cell) { return reached[cell] == 0 && blocked[cell] == 0; };
    std::vector<int> open;
    // Whole runs along a row are filled at once, so only the first cell of each need wait.
    const auto addRuns = [&](int from, int to) {
        for (int cell = from; cell < to; ++cell)
            if (isNew(cell) && (cell == from || !isNew(cell - 1)))
                open.push_back(cell);
    };
    addRuns(lastRow, lastRow + columns);
    for (int cell = 0; cell < std::ssize(seeds); ++cell)
        if (seeds[cell] != 0)
            open.push_back(cell);
    while (!open.empty()) {
        int from = open.back();
        open.pop_back();
        if (!isNew(from))
            continue;
        const int rowStart = from - from % columns;
        while (from > rowStart && isNew(from - 1))
            --from;
        int to = from;
        for (; to < rowStart + columns && isNew(to); ++to)
            reached[to] = 1;
        if (rowStart > 0)
            addRuns(from - columns, to - columns);
        if (rowStart < lastRow)
            addRuns(from + columns, to + columns);
    }
    return reached;
}

std::vector<int> cheapestWays(int columns, const CellFlags& free, std::span<const int> starts) {
    const int cells = static_cast<int>(free.size());
    std::vector<int> before(cells, noCell);
    CellFlags seen(cells);
    std::deque<int> open;
    const auto visit = [&](int cell, int from) {
        if (seen[cell] != 0)
            return;
        seen[cell] = 1;
        before[cell] = from;
        if (free[cell] != 0)
            open.push_front(cell);
        else
            open.push_back(cell);
    };
    for (const int start : starts)
        visit(start, noCell);
    while (!open.empty()) {
        const int cell = open.front();
        open.pop_front();
        if (cell >= columns)
            visit(cell - columns, cell);
        if (cell % columns > 0)
            visit(cell - 1, cell);
        if (cell % columns < columns - 1)
            visit(cell + 1, cell);
        if (cell + columns < cells)
            visit(cell + columns, cell);
    }
    return before;
}

std::vector<int> waysBack(std::span<const int> before, std::span<const int> goals, const CellFlags& reached) {
    CellFlags onWay(before.size());
    std::vector<int> way;
    for (const int goal : goals) {
        for (int cell = goal; cell != noCell && onWay[cell] == 0; cell = before[cell]) {
            onWay[cell] = 1;
            way.push_back(cell);
            if (reached[cell] != 0)
                break;
        }
    }
    return way;
}

} // namespace brickyard
