#include "core/pack/pack_limits.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/piece_limits.hpp"

#include <algorithm>

namespace brickyard {
namespace {

// Upper bounds on the canonical text, in bytes, that need no look at any cell.

constexpr std::uint64_t bytesPerCharacter = 6; // \u001f

std::uint64_t mostBytes(const RuleOverrides& rules) {
    return 64 + 96 * rules.values.size() + (rules.dropWeights ? 48 * powerUpCount : 0);
}

/// Of the legend, the rows and the pieces.
std::uint64_t mostBrickBytes(const Level& level) {
    // A file's symbols have one width, and the legend starts with them. Escapes may double them.
    const std::uint64_t ownWidth = level.grid.legend().empty() ? 0 : level.grid.legend().front().symbol.size();
    std::uint64_t sorts = 0;
    std::uint64_t cells = 0;
    std::uint64_t bytes = 0;
    for (int piece = -1; piece < std::ssize(level.pieces); ++piece) {
        sorts += level.gridOf(piece).legend().size();
        cells += level.gridOf(piece).cells().size();
        bytes += level.gridOf(piece).rows() * 16;
    }
    for (const Piece& piece : level.pieces) {
        bytes += 512 + bytesPerCharacter * piece.name.size();
        for (const Motion& motion : piece.motion)
            bytes += 320 + 56 * motion.points.size();
    }
    const std::uint64_t neededWidth = sorts <= 91 ? 1 : (sorts <= 91 * 91 ? 2 : 4);
    const std::uint64_t symbol = 2 * std::max(ownWidth, neededWidth);
    return bytes + sorts * (symbol + 200) + cells * symbol;
}

std::uint64_t mostBytes(const Level& level) {
    std::uint64_t characters = level.name.size() + level.author.size() + level.notes.size();
    if (level.proof)
        characters += level.proof->by.size() + level.proof->hash.size() + level.proof->replay.size();
    return 768 + bytesPerCharacter * characters + level.meta.size() + mostBytes(level.rules) + mostBrickBytes(level);
}

std::uint64_t mostBytesBesideLevels(const Pack& pack) {
    const std::uint64_t characters =
        pack.schema.size() + pack.id.size() + pack.title.size() + pack.author.size() + pack.notes.size();
    return 512 + bytesPerCharacter * characters + pack.meta.size() + mostBytes(pack.rules);
}

/// A lower bound: every symbol that came from a file is saved, on a line of its own.
std::uint64_t leastBytes(const BrickGrid& grid) {
    constexpr std::string_view shortestLine = R"(        "a": { "hp": 1 },)";
    const auto hasSymbol = [](const LegendEntry& entry) { return !entry.symbol.empty(); };
    return shortestLine.size() * std::count_if(grid.legend().begin(), grid.legend().end(), hasSymbol);
}

/// Exactly what the level adds to a file that has a level already.
std::uint64_t addedBytes(const Level& level) {
    Pack pack = {.levels = {{.grid = BrickGrid(1, 1)}}};
    const std::size_t without = formatPack(pack).size();
    pack.levels.push_back(level);
    return formatPack(pack).size() - without;
}

/// Exactly what the file holds beyond the sum of its levels' `addedBytes`.
std::uint64_t bytesBesideLevels(const Pack& pack) {
    const Level least = {.grid = BrickGrid(1, 1)};
    const Pack bare = {pack.schema, pack.id,    pack.title, pack.author,  pack.notes,
                       pack.theme,  pack.rules, {least},    pack.endless, pack.meta};
    return formatPack(bare).size() - addedBytes(least);
}

Result<> checkShape(const Pack& pack) {
    std::int64_t cells = 0;
    for (const Level& level : pack.levels) {
        if (Result<> size = checkGridSize(level.grid.columns(), level.grid.rows()); !size)
            return size;
        if (const Result<> pieces = checkPieces(pack.rules, level); !pieces)
            return fail("level {}, {}", &level - pack.levels.data() + 1, pieces.error().message);
        for (int piece = -1; piece < std::ssize(level.pieces); ++piece)
            cells += std::ssize(level.gridOf(piece).cells());
    }
    return checkLevelCount(static_cast<std::int64_t>(pack.levels.size())).and_then([&] {
        return checkCellCount(cells);
    });
}

} // namespace

Result<> checkLimits(const Pack& pack) {
    std::vector<std::uint64_t> known(pack.levels.size());
    return checkLimits(pack, [&](int level) -> std::uint64_t& { return known[level]; });
}

Result<> checkLimits(const Pack& pack, const std::function<std::uint64_t&(int)>& knownBytes) {
    if (Result<> shape = checkShape(pack); !shape)
        return shape;
    const int count = static_cast<int>(pack.levels.size());
    std::uint64_t most = 0;
    for (int index = 0; index < count; ++index)
        most += knownBytes(index) != 0 ? knownBytes(index) : mostBytes(pack.levels[index]);

    // Bounds give way to measurements only until the file is sure to fit.
    const std::uint64_t mostBeside = mostBytesBesideLevels(pack);
    for (int index = 0; index < count && most + mostBeside > limits::fileBytes; ++index) {
        const Level& level = pack.levels[index];
        if (knownBytes(index) != 0)
            continue;
        if (Result<> fits = checkFileSize(leastBytes(level.grid)); !fits)
            return fits;
        knownBytes(index) = addedBytes(level);
        most = most - mostBytes(level) + knownBytes(index);
    }
    return most + mostBeside <= limits::fileBytes ? Result<>() : checkFileSize(most + bytesBesideLevels(pack));
}

Result<std::string> formatWithinLimits(const Pack& pack) {
    // Millions of symbols fit in a terse file, and laying them out would take a gigabyte.
    std::uint64_t bytes = 0;
    for (const Level& level : pack.levels)
        bytes += leastBytes(level.grid);
    if (const Result<> fits = checkShape(pack).and_then([&] { return checkFileSize(bytes); }); !fits)
        return tl::unexpected(fits.error());
    std::string text = formatPack(pack);
    return checkFileSize(text.size()).map([&] { return std::move(text); });
}

Result<> checkGridSize(std::int64_t columns, std::int64_t rows) {
    if (columns < 1 || rows < 1)
        return fail("a level needs at least one column and one row");
    if (columns > limits::gridSide || rows > limits::gridSide) {
        return fail("too many {}: the limit is {} columns by {} rows a level",
                    columns > limits::gridSide ? "columns" : "rows", limits::gridSide, limits::gridSide);
    }
    return {};
}

Result<> checkLevelCount(std::int64_t levels) {
    if (levels < 1)
        return fail("a pack needs at least one level");
    if (levels > limits::levels)
        return fail("too many levels: the limit is {} a pack", counted(limits::levels, "level"));
    return {};
}

Result<> checkCellCount(std::int64_t cells) {
    if (cells > limits::packCells)
        return fail("too many cells: the limit is {} million cells a pack", limits::packCells / 1'000'000);
    return {};
}

Result<> checkFileSize(std::size_t bytes) {
    if (bytes > limits::fileBytes)
        return fail("the pack is larger than the limit of {} a file", byteSize(limits::fileBytes));
    return {};
}

} // namespace brickyard
