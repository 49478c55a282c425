#pragma once

#include "core/sim/stage.hpp"

#include <string>

// How problems name things. Pieces, columns and rows count from 1, as in the editor's status line.

namespace brickyard {

/// `piece 2 "Wheel"`
std::string pieceInWords(const Stage& stage, int piece);
/// `channel 1 (gold disc)`
std::string channelInWords(int channel);
/// `at (3, 4)`, or `at (3, 0) in piece 2 "Wheel"`
std::string placeInWords(const Stage& stage, BrickId cell);
/// `The gate at (3, 4)`, or `The 5 gates`
std::string bricksInWords(const Stage& stage, std::span<const BrickId> cells, std::string_view noun);

/// For the start of a sentence.
std::string capitalised(std::string text);

} // namespace brickyard
