#include "core/base/random.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/e2e/support/screen.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

#include <chrono>
#include <csignal>
#include <thread>

namespace brickyard::test {
namespace {

using Clock = std::chrono::steady_clock;

/// ./run soak sets the long figures.
int settingOr(const char* variable, int usual) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoi(value) : usual;
}

/// Large enough for a save to take a while, and with nothing to break, so that no bots compete for the processor.
Pack largePack() {
    Pack pack = packOf(std::vector(256, std::string(256, '#')));
    pack.levels = std::vector(20, pack.levels[0]);
    return pack;
}

/// How many of the levels that were added are in the file, which must be whole.
int editsIn(const std::filesystem::path& file, const Pack& original) {
    const std::string text = contentOf(file);
    const Pack pack = valueOf(parsePack(text, file.string()));
    REQUIRE(formatPack(pack) == text);
    const auto large = std::count(pack.levels.begin(), pack.levels.end(), original.levels[0]);
    REQUIRE_EQ(large, original.levels.size());
    return static_cast<int>(pack.levels.size() - large);
}

} // namespace

TEST_CASE("killed at a random moment while it edits and saves, the editor leaves a whole file and a fresh copy") {
    const int rounds = settingOr("BRICKYARD_KILLS", 3);
    const Screen screen(800, 600);
    const Pack original = largePack();
    const std::filesystem::path file = screen.home() / "pack.json";
    Random random(1);
    double oldestLost = 0;
    int savedRounds = 0;
    int recoveredRounds = 0;
    for (int round = 0; round < rounds; ++round) {
        CAPTURE(round);
        std::filesystem::remove_all(screen.home() / ".local");
        valueOf(savePack(file, original));
        Process editor = screen.start({programPath("brickyard-editor"), file});
        const std::string window = screen.focusWindow(editor);
        REQUIRE(waitUntil([&] { return screen.titleOf(window).starts_with("pack.json"); }));

        // Three rounds in four save after every edit, and the fourth runs longer and leans on the recovery copy.
        const bool saves = round % 4 != 1;
        const std::chrono::duration<double> life(saves ? random.between(0.05, 1) : random.between(1, 6));
        std::vector<Clock::time_point> editedAt;
        Clock::time_point killedAt;
        std::thread killer([&] {
            std::this_thread::sleep_for(life);
            editor.signal(SIGKILL);
            killedAt = Clock::now();
        });
        for (const auto start = Clock::now(); Clock::now() - start < life;) {
            screen.xdotool(saves ? std::vector<std::string>{"key", "ctrl+l", "ctrl+s"}
                                 : std::vector<std::string>{"key", "ctrl+l"});
            editedAt.push_back(Clock::now());
        }
        killer.join();
        REQUIRE_EQ(editor.wait(), 128 + SIGKILL);

        const int saved = editsIn(file, original);
        int kept = saved;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(screen.home())) {
            if (entry.path().extension() == ".json" && entry.path().parent_path().filename() == "recovery")
                kept = std::max(kept, editsIn(entry.path(), original));
        }
        REQUIRE_LE(kept, editedAt.size());
        savedRounds += saved > 0 ? 1 : 0;
        recoveredRounds += kept > saved ? 1 : 0;
        if (kept < std::ssize(editedAt))
            oldestLost = std::max(oldestLost, std::chrono::duration<double>(killedAt - editedAt[kept]).count());
    }
    fmt::print("{} kills: the file was whole each time, and held saved edits in {}. The recovery copy held more in {}. "
               "The oldest lost edit was {:.1f} s old.\n",
               rounds, savedRounds, recoveredRounds, oldestLost);
}

TEST_CASE("a random user neither crashes the editor nor makes a pack that will not open again") {
    const Screen screen(1280, 720);
    Process user = screen.start({programPath("random_user"), std::to_string(settingOr("BRICKYARD_SEED", 1)),
                                 std::to_string(settingOr("BRICKYARD_ACTIONS", 1500))});
    const int status = user.wait(24 * 60 * 60);
    fmt::print("{}", user.output());
    CHECK_EQ(status, 0);
}

} // namespace brickyard::test
