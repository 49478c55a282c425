#include <core/analysis/bots/bot.hpp>
#include <core/import/open.hpp>

using namespace brickyard;

int main(int argc, char** argv) {
    const Result<OpenedPack> opened = openPack(argc > 1 ? argv[1] : "pack.json");
    if (!opened) {
        fmt::print(stderr, "{}\n", opened.error().message);
        return 2;
    }
    const Pack& pack = opened->pack;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const StagePtr stage = makeStage(pack, index);
        const Game game = playBotGame(stage, Skill::Perfect, /*seed=*/1, botTimeLimit(*stage));
        fmt::print("{}: {} after {:.0f} s, with {} points\n", pack.levels[index].name,
                   game.outcome() == Outcome::Cleared ? "cleared" : "not cleared", game.time(), game.state().score);
    }
}
