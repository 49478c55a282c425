#pragma once

#include <cstddef>
#include <cstdint>

namespace brickyard::limits {

inline constexpr int gridSide = 256;
inline constexpr int levels = 5'000;
inline constexpr std::int64_t packCells = 16'000'000;
inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr int nesting = 32;
inline constexpr int channels = 8;
// For a level's pieces. The first two count each copy.
inline constexpr int pieces = 512;
inline constexpr int pieceCells = 16'384;
inline constexpr int pathPoints = 4'096;
inline constexpr int motions = 8; ///< For each piece.
inline constexpr double distance = 100'000;
inline constexpr double leastCell = 0.1;
inline constexpr double seconds = 100'000;
inline constexpr double leastEvery = 0.05;
inline constexpr int hp = 99;
inline constexpr int points = 1'000'000;
/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::uint64_t seed = (std::uint64_t{1} << 53) - 1;

} // namespace brickyard::limits
