#pragma once

#include "core/import/picture.hpp"
#include "core/pack/pack.hpp"

namespace brickyard::cli {

/// The whole board of the level at `index`, from 0, as its game starts.
Picture levelPicture(const Pack& pack, int index, std::optional<int> width);

/// The bricks of every level, with its number and name.
Picture contactSheet(const Pack& pack, std::optional<int> width);

} // namespace brickyard::cli
