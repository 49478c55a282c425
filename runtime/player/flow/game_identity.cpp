#include "runtime/player/flow/game_identity.hpp"

#include "core/base/hasher.hpp"

#include <algorithm>

namespace brickyard {
namespace {

template <typename... Values>
std::uint64_t hashOf(Values... values) {
    Hasher hasher;
    hasher.add(values...);
    return hasher.value();
}

Hasher hasherOfText(std::string_view text) {
    Hasher hasher;
    for (const char letter : text)
        hasher.add(static_cast<unsigned char>(letter));
    return hasher;
}

std::uint32_t shortHash(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash);
}

std::uint32_t textPrint(std::string_view text) {
    return shortHash(hasherOfText(text).value());
}

std::uint32_t recipePrint(const GeneratorRecipe& recipe) {
    return shortHash(hashOf(recipe.version, recipe.seed, recipe.family, recipe.columns, recipe.rows, recipe.density,
                            recipe.maxHp, recipe.symmetry, recipe.palette, recipe.steel, recipe.powerUps,
                            recipe.level.value_or(0)));
}

/// Each place keeps the least of its own hash of every feature. Broder, "On the resemblance and containment of
/// documents", 1997.
class Sketcher {
public:
    static constexpr std::size_t places = std::tuple_size_v<decltype(LevelPrint::sketch)>;

    Sketcher() { m_least.fill(UINT32_MAX); }

    void add(std::uint64_t feature) {
        std::uint32_t hash = shortHash(feature);
        for (std::uint32_t& least : m_least)
            least = std::min(least, hash = hash * 0x2c9277b5U + shortHash(feature >> 32));
    }

    std::array<std::uint8_t, places> sketch() const {
        std::array<std::uint8_t, places> bytes{};
        std::transform(m_least.begin(), m_least.end(), bytes.begin(),
                       [](std::uint32_t least) { return static_cast<std::uint8_t>(hashOf(least)); });
        return bytes;
    }

private:
    std::array<std::uint32_t, places> m_least{};
};

/// Where a piece is and how it moves.
std::uint64_t placingOf(const Piece& piece) {
    const Vec2 cell = piece.cell.value_or(Vec2{});
    Hasher hasher;
    hasher.add(piece.at.x, piece.at.y, piece.angle, cell.x, cell.y, piece.shape, piece.radius, piece.arc, piece.copies,
               piece.whileChannel, piece.grid.columns());
    for (const Motion& motion : piece.motion) {
        hasher.add(motion.kind, motion.seconds, motion.phase, motion.degrees, motion.radius.x, motion.radius.y,
                   motion.end, motion.pause, motion.smooth, motion.ease, motion.turn);
        for (const Vec2 point : motion.points)
            hasher.add(point.x, point.y);
    }
    return hasher.value();
}

LevelPrint printOf(const Level& level) {
    Hasher bricks;
    Hasher colors;
    Sketcher sketcher;
    const auto add = [&](Hasher& hasher, std::uint64_t feature) {
        hasher.add(feature);
        sketcher.add(feature);
    };
    bricks.add(level.grid.columns());
    for (int piece = -1; piece < std::ssize(level.pieces); ++piece) {
        if (piece >= 0)
            add(bricks, placingOf(level.pieces[piece]));
        // A level without pieces or wiring must keep the print that is stored for it.
        const auto inPiece = [piece](std::uint64_t feature) { return piece < 0 ? feature : hashOf(feature, piece); };
        level.gridOf(piece).forEachBrick([&](Cell cell, const Brick& brick) {
            const std::uint64_t plain = hashOf(cell.column, cell.row, brick.kind, brick.hp, brick.drop.mode,
                                               brick.drop.powerUp, brick.points.value_or(-1));
            const Brick wiring = tidied(brick);
            add(bricks, inPiece(isWired(brick) ? hashOf(plain, wiring.channel, wiring.open, wiring.goal, wiring.every)
                                               : plain));
            if (brick.color)
                add(colors, inPiece(hashOf(cell.column, cell.row, brick.color->rgb())));
        });
    }
    return {hashOf(bricks.value(), colors.value()), shortHash(bricks.value()), textPrint(level.name),
            level.generator ? recipePrint(*level.generator) : 0, sketcher.sketch()};
}

std::uint64_t plainKeyOf(const Pack& pack) {
    Hasher hasher = hasherOfText(pack.id.empty() ? pack.title + '\0' + pack.author : pack.id);
    if (pack.id.empty() && pack.title.empty() && !pack.levels.empty()) {
        const BrickGrid& grid = pack.levels.front().grid;
        hasher.add(grid.columns());
        for (const SortId sort : grid.cells())
            hasher.add(sort == noBrick ? 0 : 1 + grid.brickOf(sort)->hp);
        for (const Piece& piece : pack.levels.front().pieces)
            hasher.add(placingOf(piece));
    }
    return hasher.value();
}

} // namespace

GameIdentity identityOf(const Pack& pack) {
    GameIdentity game = {.id = textPrint(pack.id),
                         .title = textPrint(pack.title),
                         .author = textPrint(pack.author),
                         .preset = static_cast<std::uint32_t>(pack.rules.preset.value_or(Preset::Classic)),
                         .plainKey = plainKeyOf(pack)};
    if (pack.endless)
        game.endless = shortHash(hashOf(pack.endless->seed, pack.endless->mode, pack.endless->from));
    Hasher edition;
    edition.add(game.id, game.title, game.author, game.preset, game.endless);
    for (const Level& level : pack.levels) {
        const LevelPrint& print = game.levels.emplace_back(printOf(level));
        edition.add(print.content, print.name);
    }
    game.edition = edition.value();
    return game;
}

} // namespace brickyard
