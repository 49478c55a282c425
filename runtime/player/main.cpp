#include "core/generate/endless.hpp"
#include "core/platform/folders.hpp"
#include "runtime/platform/desktop/quiet_sound.hpp"
#include "runtime/player/platform/desktop/file_storage.hpp"
#include "runtime/player/platform/desktop/player_window.hpp"

#include <CLI/CLI.hpp>

#include <random>

namespace brickyard {
namespace {

constexpr int refusedStatus = 2;

struct Arguments {
    std::string file;
    int level = 0;
};

void report(const Error& error) {
    std::fputs((error.message + "\n").c_str(), stderr);
}

Result<> openFirstPack(Player& player, const PackShelf& shelf, const Arguments& arguments) {
    const auto refuse = [&](const std::string& title, const std::string& message) {
        player.showMessage(title, message);
        return tl::unexpected(Error{message});
    };
    // A shipped pack lies behind the message of a bad file, so that there is somewhere to go on to.
    const bool anyPack = shelf.openAny(player);
    if (!arguments.file.empty()) {
        if (Result<> opened = shelf.openFile(player, arguments.file); !opened)
            return opened;
    } else if (!anyPack) {
        return refuse("No packs", fmt::format("There are no packs in {}. Name a file, or drop one on this window.",
                                              dataPath("levels").string()));
    }
    if (arguments.level > 0 && !hasLevelAt(*player.pack(), arguments.level - 1))
        return refuse("No such level",
                      fmt::format("There is no level {}: the pack has {}.", arguments.level, lengthOf(*player.pack())));
    if (arguments.level > 0)
        player.play(arguments.level - 1);
    return {};
}

int runPlayer(const Arguments& arguments) {
    const std::optional<std::filesystem::path> data = userFolder(UserFolder::Data);
    FileStorage storage(userFolder(UserFolder::Config), data);
    const PackShelf shelf(dataPath("levels"), data ? std::optional(*data / "packs") : std::nullopt);
    Player player(storage, {std::random_device()(), true, [&] { return shelf.list(player.profile()); }});
    const Result<> opened = openFirstPack(player, shelf, arguments);
    if (!opened)
        report(opened.error());

    const auto window = GlWindow::open({"Brickyard", "brickyard-player", 1080, 760});
    if (window)
        runPlayerWindow(**window, player, shelf);
    else
        report(window.error());
    return opened && window ? 0 : refusedStatus;
}

} // namespace
} // namespace brickyard

int main(int argc, char** argv) try {
    brickyard::Arguments arguments;
    CLI::App app("Plays a Brickyard pack. Without a file it offers the packs that ship.", "brickyard-player");
    app.add_option("PACK", arguments.file, "A pack, an LBreakout set, or a file that holds a share code");
    app.add_option("--level", arguments.level, "Skip the title screen and play from this level")
        ->check(CLI::Range(1, 1'000'000));
    app.set_version_flag("--version", "brickyard-player " BRICKYARD_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : brickyard::refusedStatus;
    }
    brickyard::quietSoundLibraries();
    return brickyard::runPlayer(arguments);
} catch (const std::exception& error) {
    brickyard::report({error.what()});
    return brickyard::refusedStatus;
}
