#include "core/platform/desktop/process.hpp"
#include "editor/ui/shell/editor_window.hpp"
#include "runtime/platform/desktop/quiet_sound.hpp"

#include <cstdio>

namespace {

constexpr const char* usage = "Usage: brickyard-editor [FILE]\n\n"
                              "Designs, play-tests and exports brick-breaker levels.\n"
                              "FILE is a pack, an LBreakout set or a PNG picture. Without one, a starter pack opens.\n";

} // namespace

int main(int count, char** arguments) {
    const std::string_view first = count > 1 ? arguments[1] : "";
    if (first == "--help" || first == "-h" || first == "--version") {
        std::fputs(first == "--version" ? "brickyard-editor " BRICKYARD_VERSION "\n" : usage, stdout);
        return 0;
    }
    if (count > 2 || first.starts_with('-')) {
        std::fputs(usage, stderr);
        return 2;
    }

    brickyard::surviveFileSizeLimit();
    brickyard::quietSoundLibraries();
    const auto window =
        brickyard::EditorWindow::open(first.empty() ? std::nullopt : std::optional<std::filesystem::path>(first));
    if (!window) {
        fmt::print(stderr, "brickyard-editor: {}\n", window.error().message);
        return 2;
    }
    (*window)->run();
    return 0;
}
