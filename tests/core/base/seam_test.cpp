#include "tests/support/command.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace brickyard::test {
namespace {

/// The lines of C++ in those folders that match, leaving out folders named `platform`.
std::string linesOutsidePlatform(const std::string& pattern, const std::string& folders) {
    const CommandResult found = runShell(
        "grep -rnP --include='*.[ch]pp' --exclude-dir=platform " + shellWord(pattern) + " " + folders, sourcePath(""));
    REQUIRE(found.status <= 1);
    return found.output;
}

} // namespace

TEST_CASE("only the platform folders include the system's headers") {
    // Every C header but those of libraries that a browser build can have too.
    const std::string system = R"(#include <(csignal>|(?!zlib|stb_|fmt/|imgui|AL/|emscripten/).*\.h>))";
    CHECK(linesOutsidePlatform(system, "core runtime editor") == "");
    CHECK(linesOutsidePlatform(system, "core/platform/desktop") != "");
}

TEST_CASE("the editor reaches files and the desktop only through the platform's headers") {
    CHECK(linesOutsidePlatform(R"(filesystem::(?!path\b)|<fstream>|getenv|platform/desktop/)",
                               "editor/document editor/ui") == "");
}

} // namespace brickyard::test
