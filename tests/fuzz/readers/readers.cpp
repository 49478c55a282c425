#include "tests/fuzz/readers/readers.hpp"

#include "core/analysis/bots/bot.hpp"
#include "core/analysis/proofs/proof.hpp"
#include "core/analysis/proofs/replay_text.hpp"
#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/text.hpp"
#include "core/generate/endless.hpp"
#include "core/import/lbreakout.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/random_pack.hpp"
#include "tests/support/random_pieces.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace brickyard::test {
namespace {

constexpr int seedCount = 24;
constexpr Tick playTicks = 10 * ticksPerSecond;
constexpr std::string_view codePrefix = "brickyard1-";

void promise(bool kept, const char* what) {
    if (!kept) {
        std::fprintf(stderr, "Broken promise: %s\n", what);
        std::abort();
    }
}

void playLevel(const Pack& pack, int index, std::uint64_t seed) {
    const Level level = levelAt(pack, index);
    const StagePtr stage = makeStage(level, rulesFor(pack, level, index));
    const Game game = playBotGame(stage, static_cast<Skill>(seed % skillNames.size()), seed, playTicks);
    for (const Ball& ball : game.state().balls) {
        const Vec2 at = game.ballPosition(ball, game.time());
        promise(at.x >= 0 && at.x <= stage->layout.width && at.y >= 0, "the ball stays on the board");
    }
    if (level.proof)
        std::ignore = verifyProof(*level.proof, stage);
}

bool usePack(const Result<Pack>& pack) {
    if (!pack) {
        promise(printable(pack.error().message) == pack.error().message, "a message is printable");
        return false;
    }
    const std::string text = formatPack(*pack);
    const Result<Pack> again = parsePack(text, "saved");
    promise(again && *again == *pack && formatPack(*again) == text, "what is saved opens again, unchanged");

    const std::uint64_t seed = crc32Of(text);
    const std::size_t places = pack->levels.size() + (pack->endless ? 1 : 0);
    playLevel(*pack, static_cast<int>(seed / skillNames.size() % places), seed);
    return true;
}

bool takePack(std::string_view bytes) {
    return usePack(parsePack(bytes, "fuzzed"));
}

std::vector<std::string> packSeeds() {
    std::vector<std::string> seeds(seedCount);
    std::generate(seeds.begin(), seeds.end(), [seed = 0]() mutable { return formatPack(randomPack(seed++)); });
    for (int seed = 0; seed < seedCount; seed += 2) {
        Random random(seed);
        seeds[seed] = formatPack({.levels = {randomMovingLevel(random, {320, 480})}});
    }
    return seeds;
}

/// No mutation would get past the checksum, so bytes that are no code are wrapped up as a sound one.
bool takeShareCode(std::string_view bytes) {
    if (looksLikeShareCode(bytes))
        return usePack(fromShareCode(bytes));
    std::string header;
    appendVarint(header, bytes.size());
    appendVarint(header, crc32Of(bytes));
    return usePack(fromShareCode(std::string(codePrefix) + toBase64Url(header.append(bytes))));
}

std::vector<std::string> shareCodeSeeds() {
    std::vector<std::string> seeds = packSeeds();
    for (std::size_t index = 0; index < seeds.size(); ++index)
        seeds[index] = index % 2 == 0 ? deflateBytes(seeds[index]) : toShareCode(randomPack(index));
    return seeds;
}

StagePtr replayStage(std::uint64_t seed) {
    return makeStage(packOf({"12*rg", "h#sc1"}, static_cast<Preset>(seed % presetNames.size())), 0);
}

bool takeReplay(std::string_view bytes) {
    const bool isText = std::all_of(bytes.begin(), bytes.end(), isBase64Url);
    const Result<Replay> replay = decodeReplay(isText ? std::string(bytes) : toBase64Url(bytes));
    if (!replay)
        return false;
    const Result<Replay> again = decodeReplay(encodeReplay(*replay));
    promise(again && *again == *replay, "a replay is written as it was read");
    Game game(replayStage(replay->seed), replay->seed);
    playReplay(game, *replay, 6 * playTicks);
    return true;
}

std::vector<std::string> replaySeeds() {
    std::vector<std::string> seeds;
    for (std::uint64_t seed = 0; seed < seedCount; ++seed) {
        Replay replay = {.seed = seed};
        playBotGame(replayStage(seed), static_cast<Skill>(seed % skillNames.size()), seed, 3 * playTicks, nullptr,
                    &replay);
        const std::string text = encodeReplay(replay);
        seeds.push_back(seed % 2 == 0 ? text : fromBase64Url(text).value_or(text));
    }
    return seeds;
}

bool takeLBreakoutSet(std::string_view bytes) {
    return looksLikeLBreakoutSet(bytes) && usePack(parseLBreakoutSet(bytes, "fuzzed"));
}

std::vector<std::string> lbreakoutSeeds() {
    Random random;
    const auto rowsOf = [&](std::string_view symbols) {
        std::string rows;
        for (int cell = 1; cell <= 14 * 18; ++cell) {
            rows += random.chance(0.5) ? '.' : symbols[random.below(static_cast<int>(symbols.size()))];
            rows += cell % 14 == 0 ? "\n" : "";
        }
        return rows;
    };
    std::vector<std::string> seeds(seedCount, "Version: 1.00\n");
    for (std::string& set : seeds) {
        for (int levels = random.inRange(1, 2); levels > 0; --levels) {
            set += "Level:\nAuthor\nName\nBricks:\n" + rowsOf("E#@abcvxyzdefghijk*!");
            set += "Bonus:\n" + rowsOf("012345bwm+*ls<}jgp&?!>f-c~d{W");
        }
    }
    return seeds;
}

} // namespace

const std::array<FuzzedReader, 4> fuzzedReaders = {{{"pack", takePack, packSeeds},
                                                    {"share-code", takeShareCode, shareCodeSeeds},
                                                    {"replay", takeReplay, replaySeeds},
                                                    {"lbreakout", takeLBreakoutSet, lbreakoutSeeds}}};

} // namespace brickyard::test
