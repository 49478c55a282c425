#include "core/import/lbreakout.hpp"

#include "core/base/codec.hpp"
#include "core/base/text.hpp"
#include "core/pack/pack_limits.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr int setColumns = 14;
constexpr int setRows = 18;

struct SetBrick {
    char symbol;
    BrickKind kind;
    int hp;
    std::uint32_t rgb;
    int points;
};

constexpr std::array<SetBrick, 20> setBricks = {{
    {'E', BrickKind::Steel, 1, 0x435674, 0},          {'#', BrickKind::Stone, 1, 0x4c4f5d, 1000},
    {'@', BrickKind::Chaos, 1, 0x78532f, 1000},       {'a', BrickKind::Normal, 1, 0x485261, 100},
    {'b', BrickKind::Normal, 2, 0x6a778b, 200},       {'c', BrickKind::Normal, 3, 0x939eae, 300},
    {'v', BrickKind::Hidden, 4, 0x939eae, 400},       {'x', BrickKind::Regenerating, 1, 0x186c19, 200},
    {'y', BrickKind::Regenerating, 2, 0x239d24, 400}, {'z', BrickKind::Regenerating, 3, 0x2ece30, 600},
    {'d', BrickKind::Normal, 1, 0xb32d2d, 100},       {'e', BrickKind::Normal, 1, 0xb3632d, 100},
    {'f', BrickKind::Normal, 1, 0x00a500, 100},       {'g', BrickKind::Normal, 1, 0x2d61b3, 100},
    {'h', BrickKind::Normal, 1, 0xabb32d, 100},       {'i', BrickKind::Normal, 1, 0xb12db3, 100},
    {'j', BrickKind::Normal, 1, 0xbebebe, 100},       {'k', BrickKind::Normal, 1, 0x585858, 100},
    {'*', BrickKind::Explosive, 1, 0xd04425, 200},    {'!', BrickKind::Growing, 1, 0x2d84dc, 200},
}};

struct SetBonus {
    char symbol;
    PowerUp powerUp;
};

constexpr std::array<SetBonus, 29> setBonuses = {{
    {'0', PowerUp::Points200},  {'1', PowerUp::Points500},     {'2', PowerUp::Points1000}, {'3', PowerUp::Points2000},
    {'4', PowerUp::Points5000}, {'5', PowerUp::Points10000},   {'b', PowerUp::ExtraBall},  {'w', PowerUp::Floor},
    {'m', PowerUp::Piercing},   {'*', PowerUp::ExplosiveBall}, {'+', PowerUp::Wide},       {'l', PowerUp::ExtraLife},
    {'s', PowerUp::Sticky},     {'<', PowerUp::Slow},          {'}', PowerUp::GoodMagnet}, {'j', PowerUp::Joker},
    {'g', PowerUp::GoldShower}, {'p', PowerUp::Laser},         {'&', PowerUp::MoreTime},   {'?', PowerUp::Surprise},
    {'!', PowerUp::Reset},      {'>', PowerUp::Fast},          {'f', PowerUp::Freeze},     {'-', PowerUp::Narrow},
    {'c', PowerUp::Chaos},      {'~', PowerUp::Ghost},         {'d', PowerUp::Darkness},   {'{', PowerUp::BadMagnet},
    {'W', PowerUp::WeakBall},
}};

/// For each character, its place in the table from 1, or 0: that game takes an unknown one as empty.
template <typename Table>
constexpr std::array<std::uint8_t, 256> placesBySymbol(const Table& table) {
    std::array<std::uint8_t, 256> places = {};
    for (std::size_t index = 0; index < table.size(); ++index)
        places[static_cast<unsigned char>(table[index].symbol)] = static_cast<std::uint8_t>(index + 1);
    return places;
}

constexpr std::array<std::uint8_t, 256> bonusPlaces = placesBySymbol(setBonuses);
constexpr std::array<std::uint8_t, 256> brickPlaces = [] {
    std::array<std::uint8_t, 256> places = placesBySymbol(setBricks);
    for (int grown = 'F'; grown <= 'K'; ++grown)
        places[grown] = places[grown - 'A' + 'a'];
    return places;
}();

LegendEntry entryFor(int brickPlace, int bonusPlace) {
    LegendEntry entry = {.brick = {.kind = BrickKind::Empty}};
    if (brickPlace > 0) {
        const SetBrick& brick = setBricks[brickPlace - 1];
        entry.brick = {.kind = brick.kind, .hp = brick.hp, .color = Color::hex(brick.rgb)};
        if (brick.points > 0)
            entry.brick.points = brick.points;
        if (bonusPlace == 0)
            entry.symbol = brick.symbol;
    }
    if (bonusPlace > 0)
        entry.brick.drop = BrickDrop::always(setBonuses[bonusPlace - 1].powerUp);
    return entry;
}

using SetRows = std::array<std::string_view, setRows>;

BrickGrid gridOfSet(const SetRows& bricks, const SetRows& bonuses) {
    BrickGrid grid(setColumns, setRows);
    std::array<std::array<SortId, setBonuses.size() + 1>, setBricks.size() + 1> sorts = {};
    for (int row = 0; row < setRows; ++row) {
        for (int column = 0; column < setColumns; ++column) {
            const int brick = brickPlaces[static_cast<unsigned char>(bricks[row][column])];
            const int bonus = bonusPlaces[static_cast<unsigned char>(bonuses[row][column])];
            SortId& sort = sorts[brick][bonus];
            if (sort == noBrick && brick + bonus > 0)
                sort = grid.addEntry(entryFor(brick, bonus));
            grid.setSort({column, row}, sort);
        }
    }
    return grid;
}

/// The format names no encoding: older sets are in Latin-1.
std::string textOfSet(std::string_view line) {
    while (line.ends_with('\r'))
        line.remove_suffix(1);
    if (isUtf8(line))
        return std::string(line);
    std::string text;
    for (const char character : line)
        appendUtf8(text, static_cast<unsigned char>(character));
    return text;
}

class SetReader {
public:
    explicit SetReader(std::string_view text) : m_rest(withoutByteOrderMark(text)) {
        if (m_rest.starts_with("Version:"))
            std::ignore = takeLine("");
    }

    bool atEnd() const { return std::all_of(m_rest.begin(), m_rest.end(), isWhiteSpace); }
    int lineNumber() const { return m_lineNumber; }

    Result<> readLevel(Level& level) {
        SetRows bricks;
        SetRows bonuses;
        return takeKeyword("Level:")
            .and_then([&] { return takeLine("the author").map(textOfSet); })
            .map([&](std::string author) { level.author = std::move(author); })
            .and_then([&] { return takeLine("the level's name").map(textOfSet); })
            .map([&](std::string name) { level.name = std::move(name); })
            .and_then([&] { return takeRows("Bricks:", bricks); })
            .and_then([&] { return takeRows("Bonus:", bonuses); })
            .map([&] { level.grid = gridOfSet(bricks, bonuses); });
    }

private:
    Result<std::string_view> takeLine(std::string_view wanted) {
        ++m_lineNumber;
        if (m_rest.empty())
            return fail("the file ends where {} should be; it seems to be cut short", wanted);
        const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
        return line;
    }

    Result<> takeKeyword(std::string_view keyword) {
        return takeLine(keyword).and_then([&](std::string_view line) -> Result<> {
            if (line.starts_with(keyword))
                return {};
            return fail("expected \"{}\", but found {}", keyword,
                        trimmed(line).empty() ? "a blank line" : inQuotes(textOfSet(line)));
        });
    }

    Result<> takeRows(std::string_view keyword, SetRows& rows) {
        if (Result<> heading = takeKeyword(keyword); !heading)
            return heading;
        for (int row = 0; row < setRows; ++row) {
            const Result<std::string_view> line = takeLine("a row");
            if (!line)
                return tl::unexpected(line.error());
            if (line->size() < setColumns) {
                return fail("row {} of {} under \"{}\" is {}, but a row has {} characters", row + 1, setRows, keyword,
                            inQuotes(textOfSet(*line)), setColumns);
            }
            rows[row] = *line;
        }
        return {};
    }

    std::string_view m_rest;
    int m_lineNumber = 0;
};

} // namespace

bool looksLikeLBreakoutSet(std::string_view text) {
    const std::string_view start = trimmed(withoutByteOrderMark(text).substr(0, 4096));
    return start.starts_with("Version:") || start.starts_with("Level:") ||
           (!start.starts_with('{') && start.find("\nBricks:") != std::string_view::npos);
}

Result<Pack> parseLBreakoutSet(std::string_view text, std::string_view fileName) {
    Pack pack = {.title = textOfSet(fileName.substr(fileName.rfind('/') + 1)), .rules = {.preset = Preset::LBreakout}};
    SetReader reader(text);
    do {
        Level& level = pack.levels.emplace_back();
        const Result<> read = reader.readLevel(level).and_then(
            [&] { return checkLevelCount(static_cast<std::int64_t>(pack.levels.size())); });
        if (!read) {
            return fail("{}: line {}: level {}: {}", printable(fileName), reader.lineNumber(), pack.levels.size(),
                        read.error().message);
        }
    } while (!reader.atEnd());

    const std::string& author = pack.levels.front().author;
    if (std::all_of(pack.levels.begin(), pack.levels.end(), [&](const Level& level) { return level.author == author; }))
        pack.author = author;
    return inFile(fileName, checkLimits(pack).map([&] { return std::move(pack); }));
}

} // namespace brickyard
