#include "core/generate/generator.hpp"

#include "core/generate/curve.hpp"
#include "core/generate/draft.hpp"
#include "core/generate/moving/workshop.hpp"
#include "core/pack/limits.hpp"

#include <fmt/core.h>

#include <tuple>

namespace brickyard {
namespace {

using generation::Draft;
using generation::Orbit;

/// Each choice draws on a stream of its own, so that changing one parameter leaves the rest of a level as it was.
enum class Choice : std::uint8_t { Family, Palette, Pattern, Colors, PowerUps, Name };

Random randomFor(const GeneratorRecipe& recipe, Choice choice) {
    return Random(Random::derive(Random::derive(recipe.seed, recipe.level.value_or(0)), static_cast<int>(choice)));
}

/// One of 9 or of 13, from 1. Along the curve, and within so many seeds, all come round before any returns.
int oneOf(int count, const GeneratorRecipe& recipe, Choice choice) {
    constexpr std::array<int, 6> strides = {1, 2, 4, 5, 7, 8};
    Random random(Random::derive(recipe.seed / count, static_cast<int>(choice)));
    const int first = random.below(count);
    // Of 13 families, a stride of 1 would bring the moving ones in a row.
    const int stride = strides[random.below(static_cast<int>(strides.size()))] + (count == 13 ? 1 : 0);
    const int level = recipe.level.value_or(0);
    const int turn = static_cast<int>(recipe.seed % count) + level % count;
    // Palettes slip by one each round, so that a family comes back in other colours.
    const int slip = choice == Choice::Palette ? level / 9 % 3 * 3 : 0;
    return 1 + (first + turn * stride + slip) % count;
}

Draft draftOf(const GeneratorRecipe& recipe, Random& random) {
    const generation::Pattern pattern = generation::drawPattern(recipe, random);
    const bool acrossMirrored = mirrorsColumns(recipe.symmetry);
    const bool downMirrored = mirrorsRows(recipe.symmetry);
    const int columns = acrossMirrored ? (recipe.columns + 1) / 2 : recipe.columns;
    const int rows = downMirrored ? (recipe.rows + 1) / 2 : recipe.rows;
    Draft draft = {.recipe = recipe};
    draft.orbits.reserve(columns * rows);
    // Among equals, cells fill from the top and from the middle outwards.
    for (int row = 0; row < rows; ++row) {
        for (int column = columns - 1; column >= 0; --column) {
            const int copies = (acrossMirrored && 2 * column + 1 < recipe.columns ? 2 : 1) *
                               (downMirrored && 2 * row + 1 < recipe.rows ? 2 : 1);
            Orbit orbit = {.cell = {column, row}, .size = copies, .spot = pattern.at(column, row)};
            if (orbit.spot.role == generation::Role::Backdrop)
                orbit.spot.armor = -100'000'000;
            draft.orbits.push_back(orbit);
        }
    }
    std::stable_sort(draft.orbits.begin(), draft.orbits.end(),
                     [](const Orbit& a, const Orbit& b) { return a.spot.rank < b.spot.rank; });
    return draft;
}

/// How many orbits to fill, and by how many cells that misses the density.
struct Cut {
    std::size_t orbits = 0;
    double error = 1e9;
};

/// Where filling may stop, from the best looking to the most exact.
enum class Seam : std::uint8_t { FigureEnd, RankEnd, Anywhere };

bool isSeam(Seam seam, int rank, int nextRank) {
    if (seam == Seam::FigureEnd)
        return rank < generation::outsideRank && nextRank >= generation::outsideRank;
    return seam == Seam::Anywhere || rank != nextRank;
}

Cut nearestCut(const Draft& draft, Seam seam) {
    const double wanted = draft.recipe.density * (draft.recipe.columns * draft.recipe.rows);
    Cut best;
    int cells = 0;
    for (std::size_t count = 1; count <= draft.orbits.size(); ++count) {
        cells += draft.orbits[count - 1].size;
        const int nextRank = count < draft.orbits.size() ? draft.orbits[count].spot.rank : -1;
        if (isSeam(seam, draft.orbits[count - 1].spot.rank, nextRank) && std::abs(cells - wanted) < best.error)
            best = {count, std::abs(cells - wanted)};
    }
    return best;
}

Draft filledDraft(const GeneratorRecipe& recipe) {
    // The curve is strict about density, so it tries a few motifs for one that is whole there.
    const double tolerance = (recipe.level ? 0.04 : 0.12) * (recipe.columns * recipe.rows);
    const int attempts = recipe.level ? 5 : 1;
    Random random = randomFor(recipe, Choice::Pattern);
    Draft draft;
    Cut cut;
    for (int attempt = 0; attempt < attempts && cut.error > tolerance; ++attempt) {
        draft = draftOf(recipe, random);
        cut = nearestCut(draft, Seam::FigureEnd);
        if (cut.error > tolerance || recipe.density == 1)
            cut = nearestCut(draft, Seam::RankEnd);
    }
    if (cut.error > tolerance)
        cut = nearestCut(draft, Seam::Anywhere);
    for (std::size_t index = 0; index < cut.orbits; ++index)
        draft.orbits[index].hp = 1;
    return draft;
}

/// Accents get them first. The others are spread evenly through the pattern.
void placePowerUps(Draft& draft) {
    constexpr std::array<PowerUp, 4> gifts = {PowerUp::Multiball, PowerUp::Wide, PowerUp::Laser, PowerUp::Slow};
    Random random = randomFor(draft.recipe, Choice::PowerUps);
    int gift = random.below(static_cast<int>(gifts.size()));
    const int phase = random.below(65536);
    const double wanted = draft.recipe.powerUps * draft.breakableCount();
    int placed = 0;
    // The R2 sequence (https://extremelearning.com.au/unreasonable-effectiveness-of-quasirandom-sequences/).
    const auto order = [&](const Orbit& orbit) {
        return std::tuple(orbit.spot.role != generation::Role::Accent,
                          (phase + orbit.cell.column * 49472 + orbit.cell.row * 37345) % 65536);
    };
    for (Orbit* orbit : draft.bricksBy(order)) {
        if (placed > 0 && placed + orbit->size / 2.0 > wanted)
            break;
        orbit->drop = BrickDrop::always(gifts[gift++ % gifts.size()]);
        placed += orbit->size;
    }
}

void decorate(Draft& draft) {
    Random colorRandom = randomFor(draft.recipe, Choice::Colors);
    colorBricks(draft, colorRandom);
    if (draft.recipe.powerUps > 0)
        placePowerUps(draft);
}

std::vector<Piece> generatePieces(const GeneratorRecipe& plan, const Rules& rules) {
    generation::Workshop shop = generation::assemble(plan, rules, randomFor(plan, Choice::Pattern));
    gradeHitPoints(shop.draft);
    decorate(shop.draft);
    return shop.pieces();
}

} // namespace

GeneratorRecipe resolved(const GeneratorRecipe& recipe) {
    GeneratorRecipe result = recipe;
    if (recipe.level) {
        result.level = std::max(1, *recipe.level);
        const CurvePoint point = curveAt(*recipe.level);
        result.rows = point.rows;
        result.maxHp = point.maxHp;
        result.density = point.densityPercent / 100.0;
    }
    const int families = recipe.version > 1 ? static_cast<int>(Family::Locks) : stillFamilyCount;
    if (recipe.family == Family::Any)
        result.family = static_cast<Family>(oneOf(families, result, Choice::Family));
    result.version = firstVersionWith(result.family);
    if (recipe.palette == Palette::Any)
        result.palette = static_cast<Palette>(oneOf(9, result, Choice::Palette));
    result.columns = std::clamp(result.columns, 1, limits::gridSide);
    result.rows = std::clamp(result.rows, 1, limits::gridSide);
    result.maxHp = std::clamp(result.maxHp, 1, limits::hp);
    result.density = std::clamp(result.density, minRecipeDensity, 1.0);
    result.steel = std::clamp(result.steel, 0.0, maxRecipeSteel);
    result.powerUps = std::clamp(result.powerUps, 0.0, 1.0);
    return result;
}

BrickGrid generateGrid(const GeneratorRecipe& recipe) {
    const GeneratorRecipe plan = resolved(recipe);
    BrickGrid grid(plan.columns, plan.rows);
    if (isMoving(plan.family))
        return grid;
    Draft draft = filledDraft(plan);
    if (plan.level) {
        gradeHitPoints(draft);
        settleHitPoints(draft, curveHitPoints(*plan.level, plan.columns, plan.symmetry));
        placeSteel(draft);
    } else {
        placeSteel(draft);
        gradeHitPoints(draft);
    }
    decorate(draft);
    for (const Orbit& orbit : draft.orbits) {
        if (const std::optional<Brick> brick = orbit.brick()) {
            const SortId sort = grid.sortOf(*brick);
            draft.forEachCell(orbit, [&](Cell cell) { grid.setSort(cell, sort); });
        }
    }
    return grid;
}

std::string nameFor(const GeneratorRecipe& recipe) {
    using Words = std::array<std::string_view, 4>;
    constexpr std::array<Words, paletteNames.size() - 1> adjectives = {{{"Prism", "Carnival", "Painted", "Festive"},
                                                                        {"Dusk", "Amber", "Evening", "Desert"},
                                                                        {"Tidal", "Coral", "Sunken", "Azure"},
                                                                        {"Mossy", "Jade", "Wild", "Fern"},
                                                                        {"Sugar", "Sherbet", "Pastel", "Sweet"},
                                                                        {"Molten", "Cinder", "Blazing", "Copper"},
                                                                        {"Frozen", "Polar", "Crystal", "Winter"},
                                                                        {"Electric", "Midnight", "Plasma", "Laser"},
                                                                        {"Marble", "Ivory", "Ancient", "Chalk"}}};
    constexpr std::array<Words, familyNames.size() - 1> nouns = {{{"Wall", "Rampart", "Screen", "Facade"},
                                                                  {"Ribbons", "Strata", "Stripes", "Banner"},
                                                                  {"Pyramid", "Peak", "Ziggurat", "Summit"},
                                                                  {"Diamond", "Jewel", "Facets", "Gem"},
                                                                  {"Rings", "Halo", "Ripples", "Orbit"},
                                                                  {"Fort", "Keep", "Citadel", "Bastion"},
                                                                  {"Critter", "Visitor", "Imp", "Beast"},
                                                                  {"Cave", "Grotto", "Hollow", "Cavern"},
                                                                  {"Maze", "Labyrinth", "Circuit", "Warren"},
                                                                  {"Wheels", "Mill", "Clockwork", "Carousel"},
                                                                  {"Orbits", "Orrery", "Moons", "Galaxy"},
                                                                  {"Conveyor", "Factory", "Parade", "Traffic"},
                                                                  {"Vault", "Locks", "Treasury", "Strongroom"}}};
    const GeneratorRecipe plan = resolved(recipe);
    Random random = randomFor(plan, Choice::Name);
    const std::string_view adjective = adjectives[static_cast<int>(plan.palette) - 1][random.below(4)];
    const std::string_view noun = nouns[static_cast<int>(plan.family) - 1][random.below(4)];
    return fmt::format("{} {}", adjective, noun);
}

Level generateLevel(const GeneratorRecipe& recipe, const Rules& rules) {
    const GeneratorRecipe plan = resolved(recipe);
    Level level = {.name = nameFor(plan), .grid = generateGrid(plan), .generator = plan};
    if (isMoving(plan.family))
        level.pieces = generatePieces(plan, rules);
    return level;
}

} // namespace brickyard
