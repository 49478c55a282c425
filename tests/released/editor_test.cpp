#include "tests/e2e/support/screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <nlohmann/json.hpp>

namespace brickyard::test {

TEST_CASE("the editor takes up released settings, and recovers a released copy into its file") {
    const Screen screen;
    const std::string home = screen.home();
    REQUIRE(runShell(fmt::format("mkdir -p .config/brickyard .local/state/brickyard && from={} && "
                                 "cp \"$from/packs/every-kind.json\" game.json && "
                                 "cp \"$from/editor/editor.json\" .config/brickyard && "
                                 "cp -r \"$from/editor/recovery\" .local/state/brickyard && "
                                 "sed -i \"s|/home/designer|$PWD|\" .config/brickyard/* .local/state/brickyard/*/*",
                                 shellWord(sourcePath("tests/released").string())),
                     home)
                .status == 0);
    const std::filesystem::path settingsFile = screen.home() / ".config/brickyard/editor.json";
    const auto stored = nlohmann::json::parse(contentOf(settingsFile));
    const std::string unsaved = replaced(contentOf(screen.home() / "game.json"), "By hand", "Not saved");

    Process editor = screen.start({programPath("brickyard-editor")});
    const std::string window = screen.focusWindow(editor);
    const auto titleBecomes = [&](const std::string& title) {
        return waitUntil([&] { return screen.titleOf(window) == title + " - Brickyard"; });
    };
    screen.key("Return");
    REQUIRE(titleBecomes("*game.json"));
    screen.key("ctrl+s");
    REQUIRE(titleBecomes("game.json"));
    CHECK(contentOf(screen.home() / "game.json") == unsaved);

    screen.key("F12"); // Save As, by those settings.
    screen.type("other.json");
    screen.key("Return");
    REQUIRE(titleBecomes("other.json"));
    screen.key("ctrl+q");
    REQUIRE(editor.wait() == 0);

    const auto kept = nlohmann::json::parse(contentOf(settingsFile));
    CHECK(kept["shortcuts"] == stored["shortcuts"]);
    CHECK(kept["words"] == stored["words"]);
    CHECK(kept["recentFiles"].back() == stored["recentFiles"].back());
    for (const auto& number : stored["numbers"].items())
        CHECK_MESSAGE(kept["numbers"][number.key()] == number.value(), number.key());
}

} // namespace brickyard::test
