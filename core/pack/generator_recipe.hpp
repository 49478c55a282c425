#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace brickyard {

inline constexpr int newestGeneratorVersion = 2;

/// With Any, the seed chooses among the families of the recipe's version.
enum class Family : std::uint8_t {
    Any,
    Wall,
    Bands,
    Pyramid,
    Diamond,
    Rings,
    Fort,
    Sprite,
    Cave,
    Maze,
    Wheels,
    Orbits,
    Conveyors,
    Locks
};
inline constexpr std::array<std::string_view, 14> familyNames = {"any",    "wall",   "bands",     "pyramid", "diamond",
                                                                 "rings",  "fort",   "sprite",    "cave",    "maze",
                                                                 "wheels", "orbits", "conveyors", "locks"};
/// Those of version 1, which draw in the level's grid.
inline constexpr int stillFamilyCount = static_cast<int>(Family::Maze);

/// Whether its levels are made of pieces.
constexpr bool isMoving(Family family) {
    return family > Family::Maze;
}
constexpr int firstVersionWith(Family family) {
    return isMoving(family) ? 2 : 1;
}

/// Horizontal mirrors left and right; vertical mirrors top and bottom.
enum class Symmetry : std::uint8_t { None, Horizontal, Vertical, Both };
inline constexpr std::array<std::string_view, 4> symmetryNames = {"none", "horizontal", "vertical", "both"};

inline bool mirrorsColumns(Symmetry symmetry) {
    return symmetry == Symmetry::Horizontal || symmetry == Symmetry::Both;
}
inline bool mirrorsRows(Symmetry symmetry) {
    return symmetry == Symmetry::Vertical || symmetry == Symmetry::Both;
}

enum class Palette : std::uint8_t { Any, Rainbow, Sunset, Ocean, Forest, Candy, Ember, Ice, Neon, Mono };
inline constexpr std::array<std::string_view, 10> paletteNames = {"any",   "rainbow", "sunset", "ocean", "forest",
                                                                  "candy", "ember",   "ice",    "neon",  "mono"};

/// All that decides a generated level: what a pack stores under a level's `generator`.
struct GeneratorRecipe {
    int version = 1; ///< It decides only what Any may choose. A family that is named brings its own.
    std::uint64_t seed = 0;
    Family family = Family::Any;
    int columns = 9;
    int rows = 6;
    double density = 0.7; ///< The share of cells that hold a brick, 0.05 to 1.
    int maxHp = 2;
    Symmetry symmetry = Symmetry::Horizontal;
    Palette palette = Palette::Any;
    double steel = 0;    ///< The share of bricks that are steel, 0 to 0.5.
    double powerUps = 0; ///< The share of bricks with a fixed drop, 0 to 1.
    /// A place on the endless curve, from 1, which then decides the rows, the density and the hit points.
    std::optional<int> level;

    bool operator==(const GeneratorRecipe&) const = default;
};

} // namespace brickyard
