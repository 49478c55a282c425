#pragma once

#include "core/pack/pack.hpp"

#include <string>
#include <vector>

namespace brickyard::test {

/// A grid drawn as text: '.' is empty, '1' to '9' are normal bricks with those hit points, '#' is steel, 's' stone,
/// 'c' chaos, '*' explosive, 'r' regenerating, 'g' growing and 'h' hidden.
BrickGrid gridOf(const std::vector<std::string>& rows);

/// From its JSON, as in a pack's `levels`.
Level levelOf(const std::string& json);

/// A pack of that one level.
Pack packOf(const std::vector<std::string>& rows, Preset preset = Preset::Classic);

} // namespace brickyard::test
