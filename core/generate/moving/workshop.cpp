#include "core/generate/moving/workshop.hpp"

#include "core/generate/generator.hpp"
#include "core/pack/layout.hpp"
#include "core/pack/piece_limits.hpp"

namespace brickyard::generation {
namespace {

/// To the nearest `parts`-th, and never -0.
double roundedTo(double number, int parts) {
    return std::round(number * parts) / parts + 0.0;
}

Vec2 inHalves(Vec2 point) {
    return {roundedTo(point.x, 2), roundedTo(point.y, 2)};
}

void roundNumbers(Piece& piece) {
    piece.at = inHalves(piece.at);
    piece.angle = roundedTo(piece.angle, 10);
    const Vec2 cell = inHalves(*piece.cell);
    piece.cell = {std::max(cell.x, 0.5), std::max(cell.y, 0.5)};
    if (piece.shape == PieceShape::Ring)
        piece.radius = std::max(roundedTo(piece.radius, 2), piece.grid.rows() * piece.cell->y);
    for (Motion& motion : piece.motion) {
        motion.phase = roundedTo(motion.phase - std::floor(motion.phase), 1000);
        motion.radius = inHalves(motion.radius);
        for (Vec2& point : motion.points)
            point = inHalves(point);
    }
}

void reflect(Motion& motion, bool across) {
    for (Vec2& point : motion.points)
        (across ? point.x : point.y) *= -1;
    if (motion.kind == MotionKind::Path)
        return;
    motion.seconds *= -1;
    motion.phase = (across && motion.kind == MotionKind::Orbit ? 0.5 : 0) - motion.phase;
}

/// Left for right if `across`, and otherwise top for bottom.
Blank imageOf(const Blank& blank, bool across) {
    Blank image = blank;
    Piece& piece = image.piece;
    const bool ring = piece.shape == PieceShape::Ring;
    (across ? piece.at.x : piece.at.y) *= -1;
    piece.angle = (ring && !across ? 180 : 0) - piece.angle;
    for (Motion& motion : piece.motion)
        reflect(motion, across);

    const BrickGrid& grid = blank.piece.grid;
    for (int index = 0; index < std::ssize(blank.orbits); ++index) {
        const Cell from = {index % grid.columns(), index / grid.columns()};
        const Cell to = across || ring ? Cell{grid.columns() - 1 - from.column, from.row}
                                       : Cell{from.column, grid.rows() - 1 - from.row};
        image.set(to, blank.orbits[index]);
        piece.grid.setSort(to, grid.sortAt(from));
        if (const Brick* brick = grid.at(from); brick != nullptr && infoOf(brick->kind).wiring == Wiring::Leads) {
            const auto channel = static_cast<std::uint8_t>(brick->channel + (across ? 1 : 2));
            piece.grid.set(to, Brick{.kind = brick->kind, .channel = channel});
        }
    }
    return image;
}

int breakablesIn(const BrickGrid& grid) {
    int count = 0;
    grid.forEachBrick([&](Cell, const Brick& brick) { count += isBreakable(brick.kind) ? 1 : 0; });
    return count;
}

} // namespace

Arena::Arena(const Rules& rules) {
    const Layout layout = layOut(rules, 1, 1);
    const double lowest = std::min(0.76 * layout.paddleTop, layout.paddleTop - 1.5 * layout.roomToServe());
    const double bottom = std::min(std::max(layout.paddleTop - rules.gridClearance, 0.55 * layout.paddleTop), lowest);
    boardWidth = layout.width;
    lane = std::min(2 * layout.ballRadius + 4, std::min(boardWidth, bottom) / 10);
    const double top = std::clamp(0.6 * layout.gridTop, lane, bottom / 5);
    // On a board of an odd shape, the level keeps to a part of it.
    half.y = std::min((bottom - top) / 2, 1.2 * (boardWidth / 2 - lane));
    half.x = std::min(boardWidth / 2 - lane, 3 * half.y);
    middle = inHalves({boardWidth / 2, top + half.y});
    pace = std::min(0.35 * half.y, 50.0);
}

Blank::Blank(Vec2 at, Vec2 cell, int columns, int rows, PieceShape shape)
    : piece{.at = at, .cell = cell, .shape = shape, .grid = BrickGrid(columns, rows)},
      orbits(piece.grid.cells().size(), -1) {}

void Blank::fill(const Brick& brick) {
    const SortId sort = piece.grid.sortOf(brick);
    std::fill(piece.grid.cells().begin(), piece.grid.cells().end(), sort);
}

Workshop::Workshop(const GeneratorRecipe& recipe, const Arena& room, double thickness, Random& random)
    : arena(room), grain(thickness), symmetry(recipe.symmetry), draft{.recipe = recipe}, shadesRuns(random.chance(0.3)),
      m_firstTone(random.below(4)) {}

Run Workshop::run(int period, int layer, bool spaced) {
    const int first = static_cast<int>(draft.orbits.size());
    for (int place = 0; place < period; ++place) {
        // A rank is the density, in percent, from which the cell holds a brick.
        const Spot spot = {.rank = place == 0 ? 0 : (100 * place + 50) / period,
                           .tone = shadesRuns && period > 1 ? 6 * place / period : zigzag(m_firstTone + layer, 5),
                           .armor = layer};
        draft.orbits.push_back({.cell = {place, first}, .size = 0, .spot = spot});
    }
    if (spaced && period >= 3)
        m_steelOrder.push_back(first);
    return {first, period};
}

int Workshop::jewel() {
    const int index = static_cast<int>(draft.orbits.size());
    draft.orbits.push_back({.cell = {0, index}, .size = 0, .spot = {.armor = 100, .role = Role::Accent}});
    m_steelOrder.insert(m_steelOrder.begin(), index);
    return index;
}

Blank Workshop::emblem(Vec2 at, Vec2 size, Random& random) const {
    constexpr std::array<Family, 7> families = {Family::Wall,    Family::Bands, Family::Diamond, Family::Rings,
                                                Family::Pyramid, Family::Fort,  Family::Sprite};
    GeneratorRecipe recipe = draft.recipe;
    recipe.seed = random.next();
    recipe.columns = (timesIn(size.x, 1.5 * grain) - 1) | 1;
    recipe.rows = timesIn(size.y, grain);
    recipe.family = families[random.below(std::min(recipe.columns, recipe.rows) < 4 ? 3 : 7)];
    recipe.steel = 0; // The room that it leaves the ball is reckoned for a level's cells.
    recipe.level.reset();
    Blank blank(at, {std::min(size.x / recipe.columns, 2.2 * grain), std::min(size.y / recipe.rows, 1.2 * grain)},
                recipe.columns, recipe.rows);
    // Rounding must not make it larger.
    blank.piece.cell = {std::floor(2 * blank.piece.cell->x) / 2, std::floor(2 * blank.piece.cell->y) / 2};
    blank.piece.grid = generateGrid(recipe);
    blank.patterned = true;
    return blank;
}

void Workshop::add(const Blank& blank) {
    const Vec2 side = {mirrorsColumns(symmetry) ? blank.piece.at.x : 0, mirrorsRows(symmetry) ? blank.piece.at.y : 0};
    if (side.x > 0 || side.y > 0)
        return;
    const std::size_t first = m_blanks.size();
    m_blanks.push_back(blank);
    if (side.x < 0)
        m_blanks.push_back(imageOf(blank, true));
    for (std::size_t index = first, end = m_blanks.size(); side.y < 0 && index < end; ++index)
        m_blanks.push_back(imageOf(m_blanks[index], false));

    const int times = static_cast<int>(m_blanks.size() - first) * blank.piece.copies;
    for (const int orbit : blank.orbits) {
        if (orbit >= 0)
            draft.orbits[orbit].size += times;
        m_capacity += orbit >= 0 || blank.patterned ? times : 0;
    }
}

double Workshop::secondsFor(double distance) const {
    return std::max(roundedTo(distance / arena.pace, 10), 1.0);
}

bool Workshop::withinLimits() const {
    PieceBudget budget;
    return std::all_of(m_blanks.begin(), m_blanks.end(),
                       [&](const Blank& blank) { return budget.add(blank.piece, std::ssize(blank.orbits)); });
}

void Workshop::fillCells() {
    for (Orbit& orbit : draft.orbits)
        orbit.hp = orbit.size > 0 && orbit.spot.rank < 100 * draft.recipe.density ? 1 : 0;
    int bricks = draft.breakableCount();
    for (const Blank& blank : m_blanks)
        bricks += blank.piece.copies * breakablesIn(blank.piece.grid);
    double wanted = draft.recipe.steel * bricks;
    for (const int index : m_steelOrder) {
        if (Orbit& orbit = draft.orbits[index]; orbit.hp > 0 && orbit.size <= wanted) {
            wanted -= orbit.size;
            orbit.steel = true;
            orbit.hp = 0;
        }
    }
}

std::vector<Piece> Workshop::pieces() const {
    std::vector<Piece> pieces;
    for (const Blank& blank : m_blanks) {
        Piece piece = blank.piece;
        const std::span<SortId> cells = piece.grid.cells();
        for (std::size_t index = 0; index < blank.orbits.size(); ++index) {
            const int orbit = cells[index] == noBrick ? blank.orbits[index] : -1;
            if (const std::optional<Brick> brick = orbit >= 0 ? draft.orbits[orbit].brick() : std::nullopt)
                cells[index] = piece.grid.sortOf(*brick);
        }
        roundNumbers(piece);
        piece.at = piece.at + arena.middle;
        if (std::any_of(cells.begin(), cells.end(), [](SortId sort) { return sort != noBrick; }))
            pieces.push_back(std::move(piece));
    }
    return pieces;
}

Workshop assemble(const GeneratorRecipe& recipe, const Rules& rules, const Random& random) {
    constexpr std::array builders = {buildWheels, buildOrbits, buildConveyors, buildLocks};
    const Arena arena(rules);
    const auto build = [&](int bricksHigh) {
        Random stream = random;
        const double grain = roundedTo(2 * std::min(arena.half.x, arena.half.y) / bricksHigh, 2);
        Workshop shop(recipe, arena, std::max(grain, 0.5), stream);
        builders[static_cast<int>(recipe.family) - stillFamilyCount - 1](shop, stream);
        return shop;
    };
    // The bricks shrink until the level is about as much work as the recipe's grid would be. A ball gets in among
    // pieces easily, and breaks many at a time, unless they are locked away.
    const int wanted = recipe.columns * recipe.rows * (recipe.family == Family::Locks ? 4 : 6) / 3;
    Workshop shop = build(11);
    for (int bricksHigh = 13; bricksHigh <= 25 && shop.capacity() < wanted; bricksHigh += 2) {
        Workshop finer = build(bricksHigh);
        if (!finer.withinLimits() || finer.capacity() - wanted > wanted - shop.capacity())
            break;
        shop = std::move(finer);
    }
    shop.fillCells();
    return shop;
}

} // namespace brickyard::generation
