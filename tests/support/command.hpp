#pragma once

#include "tests/support/paths.hpp"

#include <string>
#include <vector>

namespace brickyard::test {

struct CommandResult {
    int status = 0;
    std::string output; ///< Standard output.
    std::string errors; ///< Standard error.
};

/// Runs a line of sh in `folder`, with the built programs first on the PATH, and waits for its end.
CommandResult runShell(const std::string& line, const std::filesystem::path& folder = ".");

/// As one word of such a line.
std::string shellWord(std::string_view text);

/// These two fail the test if they cannot do it.
std::string contentOf(const std::filesystem::path& path);
void writeContent(const std::filesystem::path& path, std::string_view content);

} // namespace brickyard::test
