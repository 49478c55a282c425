#include "editor/document/edit.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

bool turns(Transform transform) {
    return transform == Transform::RotateRight || transform == Transform::RotateLeft;
}

/// Where a cell of a block of that size goes.
Cell transformedCell(Cell cell, int columns, int rows, Transform transform) {
    switch (transform) {
    case Transform::FlipHorizontal: return {columns - 1 - cell.column, cell.row};
    case Transform::FlipVertical: return {cell.column, rows - 1 - cell.row};
    case Transform::RotateRight: return {rows - 1 - cell.row, cell.column};
    case Transform::RotateLeft: break;
    }
    return {cell.row, columns - 1 - cell.column};
}

} // namespace

BrickGrid transformed(const BrickGrid& grid, Transform transform) {
    BrickGrid result = grid;
    if (turns(transform))
        result.resize(grid.rows(), grid.columns());
    allCellsOf(grid).forEach([&](Cell cell) {
        result.setSort(transformedCell(cell, grid.columns(), grid.rows(), transform), grid.sortAt(cell));
    });
    return result;
}

void Edit::load(const Level& level, const Layout& layout) {
    m_level = level;
    m_arrangement.load(level, layout);
    m_piece = -1;
    m_now = {};
    keep();
}

void Edit::open(int piece, const Selection& selection) {
    restart();
    m_piece = piece;
    m_now = {selection.empty() ? Selection(grid().columns(), grid().rows()) : selection};
    m_lastPainted = {};
    keep();
}

void Edit::keep() {
    m_startCells.assign(grid().cells().begin(), grid().cells().end());
    m_twins.reset();
    m_start = m_now;
    m_startPieces.clear();
    m_picking.reset();
    m_startPieceCount = m_level.pieces.size();
}

void Edit::restart() {
    for (const PaintedTwin& twin : paintedTwins())
        std::copy(twin.startCells.begin(), twin.startCells.end(), m_level.gridOf(twin.piece).cells().begin());
    m_twins.reset();
    if (!addedPieces().empty()) {
        m_level.pieces.resize(m_startPieceCount);
        m_arrangement.reload(m_level, -1);
    }
    for (auto& [index, piece] : m_startPieces) {
        m_level.pieces[index] = std::move(piece);
        m_arrangement.reload(m_level, index);
    }
    m_startPieces.clear();
    m_picking.reset();
    std::copy(m_startCells.begin(), m_startCells.end(), openGrid().cells().begin());
    m_now = m_start;
}

void Edit::setPiece(int index, Piece piece) {
    std::swap(m_level.pieces[index], piece);
    m_startPieces.try_emplace(index, std::move(piece));
    m_arrangement.reload(m_level, index);
}

void Edit::addPiece(Piece piece) {
    m_level.pieces.push_back(std::move(piece));
    m_arrangement.reload(m_level, -1);
}

Cell Edit::wrapped(Cell cell) const {
    if (m_piece < 0 || !m_arrangement.figureOf(m_piece).closed())
        return cell;
    const int columns = grid().columns();
    return {(cell.column % columns + columns) % columns, cell.row};
}

Symmetry Edit::ownSymmetry() const {
    const Symmetry symmetry = m_settings.symmetry;
    return m_piece < 0 ? symmetry : axesThrough(m_level.pieces[m_piece].at, m_arrangement, symmetry);
}

template <typename Visit>
void Edit::forMirrors(Cell cell, Visit visit) const {
    const Symmetry symmetry = ownSymmetry();
    cell = wrapped(cell);
    const Cell opposite = {grid().columns() - 1 - cell.column, grid().rows() - 1 - cell.row};
    const bool across = mirrorsColumns(symmetry) && opposite.column != cell.column;
    const bool down = mirrorsRows(symmetry) && opposite.row != cell.row;
    visit(cell);
    if (across)
        visit(Cell{opposite.column, cell.row});
    if (down)
        visit(Cell{cell.column, opposite.row});
    if (across && down)
        visit(opposite);
}

std::vector<Cell> Edit::mirrorsOf(Cell cell) const {
    std::vector<Cell> cells;
    forMirrors(cell, [&](Cell image) { cells.push_back(image); });
    return cells;
}

std::vector<Cell> Edit::regionAt(Cell seed) const {
    std::vector<Cell> region;
    if (!grid().contains(seed))
        return region;

    // A file may give one brick two symbols, so sorts are compared by their bricks.
    const Brick* wanted = startBrick(seed);
    std::vector<char> alike = {static_cast<char>(wanted == nullptr)};
    for (const LegendEntry& entry : grid().legend())
        alike.push_back(static_cast<char>(wanted != nullptr && entry.brick == *wanted));

    std::vector<char> seen(m_startCells.size());
    const auto take = [&](Cell cell) {
        cell = wrapped(cell);
        if (!grid().contains(cell))
            return;
        const int index = grid().indexOf(cell);
        if (!std::exchange(seen[index], true) && alike[m_startCells[index]])
            region.push_back(cell);
    };
    if (!m_settings.contiguous) {
        allCellsOf(grid()).forEach(take);
        return region;
    }
    take(seed);
    for (std::size_t next = 0; next != region.size();) {
        const Cell cell = region[next++];
        take({cell.column - 1, cell.row});
        take({cell.column + 1, cell.row});
        take({cell.column, cell.row - 1});
        take({cell.column, cell.row + 1});
    }
    return region;
}

void Edit::paint(Cell cell, const std::optional<Brush>& brush) {
    forMirrors(cell, [&](Cell image) { paintWithTwins(image, brush); });
}

void Edit::paintWithTwins(Cell cell, const std::optional<Brush>& brush) {
    paintUnmirrored(cell, brush);
    if (m_piece < 0 || !paintable(cell))
        return;
    if (!m_twins) {
        m_twins = std::vector<PaintedTwin>();
        for (const Twin& twin : twinsOf(m_level, m_piece, m_arrangement, m_settings.symmetry)) {
            const std::span<const SortId> cells = level().gridOf(twin.piece).cells();
            m_twins->push_back({twin, {cells.begin(), cells.end()}});
        }
    }
    for (const Twin& twin : paintedTwins()) {
        BrickGrid& other = m_level.gridOf(twin.piece);
        const Cell image = twin.imageOf(cell, other);
        const std::optional<Brick> painted = brush ? brush->over(other.at(image)) : std::nullopt;
        other.setSort(image, painted ? other.sortOf(*painted) : noBrick);
    }
}

bool Edit::paintable(Cell cell) const {
    return grid().contains(cell) && (selection().empty() || selection().contains(cell));
}

void Edit::paintUnmirrored(Cell cell, const std::optional<Brush>& brush) {
    if (!paintable(cell))
        return;
    m_now.floating.reset();
    const SortId from = grid().sortAt(cell);
    if (from != m_lastPainted.from || brush != m_lastPainted.brush) {
        const std::optional<Brick> painted = brush ? brush->over(grid().brickOf(from)) : std::nullopt;
        m_lastPainted = {brush, from, painted ? openGrid().sortOf(*painted) : noBrick};
    }
    openGrid().setSort(cell, m_lastPainted.to);
}

void Edit::select(Cell cell, bool selected) {
    forMirrors(cell, [&](Cell image) { selectUnmirrored(image, selected); });
}

void Edit::selectUnmirrored(Cell cell, bool selected) {
    m_now.floating.reset();
    m_now.selection.set(cell, selected);
}

void Edit::selectNothing() {
    m_now = {Selection(grid().columns(), grid().rows())};
}

void Edit::moveSelected(Cell by, bool leaveCopy) {
    Floating& floating = lift(leaveCopy);
    for (Floating::Item& item : floating.items)
        item.cell = item.cell + by;
    floating.bounds = {floating.bounds.first + by, floating.bounds.last + by};
    land();
}

void Edit::transformSelected(Transform transform) {
    Floating& floating = lift(false);
    const CellRect old = floating.bounds;
    if (turns(transform)) {
        // Rounding toward zero makes the next turn shift back, so four turns end where they began.
        const int shift = (old.columns() - old.rows()) / 2;
        floating.bounds.first = old.first + Cell{shift, -shift};
        floating.bounds.last = floating.bounds.first + Cell{old.rows() - 1, old.columns() - 1};
    }
    for (Floating::Item& item : floating.items)
        item.cell =
            floating.bounds.first + transformedCell(item.cell - old.first, old.columns(), old.rows(), transform);
    land();
}

void Edit::paste(const BrickGrid& bricks, Cell origin) {
    Floating floating = {.under = {grid().cells().begin(), grid().cells().end()},
                         .bounds = {origin, origin + allCellsOf(bricks).last}};
    std::vector<SortId> ownSorts = {noBrick};
    for (const LegendEntry& entry : bricks.legend())
        ownSorts.push_back(openGrid().sortOf(entry.brick));
    allCellsOf(bricks).forEach([&](Cell cell) {
        floating.items.push_back({origin + cell, ownSorts[bricks.sortAt(cell)]});
    });
    m_now.floating = std::move(floating);
    land();
}

BrickGrid Edit::selectedBricks() const {
    const CellRect bounds = selection().bounds();
    BrickGrid bricks(bounds.columns(), bounds.rows());
    for (const Cell cell : selection().cells()) {
        if (const Brick* brick = grid().at(cell))
            bricks.set(cell - bounds.first, *brick);
    }
    return bricks;
}

Edit::Floating& Edit::lift(bool leaveCopy) {
    if (m_now.floating && !leaveCopy)
        return *m_now.floating;
    Floating floating = {.under = {grid().cells().begin(), grid().cells().end()}, .bounds = selection().bounds()};
    for (const Cell cell : selection().cells()) {
        floating.items.push_back({cell, grid().sortAt(cell)});
        if (!leaveCopy)
            floating.under[grid().indexOf(cell)] = noBrick;
    }
    return m_now.floating.emplace(std::move(floating));
}

void Edit::land() {
    std::copy(m_now.floating->under.begin(), m_now.floating->under.end(), openGrid().cells().begin());
    m_now.selection = Selection(grid().columns(), grid().rows());
    for (const Floating::Item& item : m_now.floating->items) {
        const Cell cell = wrapped(item.cell);
        m_now.selection.set(cell, true);
        if (item.sort != noBrick && grid().contains(cell))
            openGrid().setSort(cell, item.sort);
    }
}

} // namespace brickyard
