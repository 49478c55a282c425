#pragma once

#include "core/analysis/checks/problem.hpp"

namespace brickyard::cli {

/// `level 3 "Gate"`, for the level at place 2.
std::string levelInWords(const Pack& pack, int index);

/// The file, the level, the message and the first few cells, without a line end.
std::string problemInWords(std::string_view file, const Pack& pack, const Problem& problem);

} // namespace brickyard::cli
