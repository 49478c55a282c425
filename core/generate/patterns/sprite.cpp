#include "core/generate/patterns/pattern.hpp"

#include <array>
#include <string_view>

namespace brickyard::generation {
namespace {

// A creature is stacked from parts. Each line is the right half of a row, from the middle outwards, and `o` is an eye
// or a tooth.
constexpr int spriteHalfWidth = 5;
using SpritePart = std::array<std::string_view, 2>;

constexpr std::array<SpritePart, 7> spriteCrowns = {{{"...#.", "..#.."},
                                                     {"..o..", "..#.."},
                                                     {"....#", "...##"},
                                                     {"#....", "##..."},
                                                     {"o.o..", "###.."},
                                                     {"...#.", "..##."},
                                                     {"##...", "###.."}}};
constexpr std::array<SpritePart, 6> spriteFaces = {{{"####.", "##o##"},
                                                    {"####.", "#o##."},
                                                    {"###.#", "#o###"},
                                                    {"####.", "#oo##"},
                                                    {"###..", "o###."},
                                                    {"#####", "##o#."}}};
constexpr std::array<SpritePart, 6> spriteTrunks = {{{"#####", "####."},
                                                     {"#####", "..#.#"},
                                                     {"####.", "oo###"},
                                                     {"#####", "o.###"},
                                                     {"#####", "###.#"},
                                                     {"####.", "#####"}}};
constexpr std::array<SpritePart, 7> spriteLegs = {{{"..#.#", ".#..."},
                                                   {".#.#.", "#.#.#"},
                                                   {"#.#.#", "#.#.#"},
                                                   {".##..", ".###."},
                                                   {"#..#.", "....#"},
                                                   {"###.#", "..#.."},
                                                   {"##.##", ".#..#"}}};

template <std::size_t Count>
const SpritePart& pickPart(const std::array<SpritePart, Count>& parts, Random& random) {
    return parts[random.below(static_cast<int>(Count))];
}

/// Top first. A short canvas keeps the rows that say the most.
std::vector<std::string_view> stackCreature(int rows, Random& random) {
    const SpritePart& crown = pickPart(spriteCrowns, random);
    const SpritePart& face = pickPart(spriteFaces, random);
    const SpritePart& trunk = pickPart(spriteTrunks, random);
    const SpritePart& legs = pickPart(spriteLegs, random);
    const std::array<std::pair<int, std::string_view>, 8> linesFromRows = {{{7, crown[0]},
                                                                            {5, crown[1]},
                                                                            {2, face[0]},
                                                                            {1, face[1]},
                                                                            {4, trunk[0]},
                                                                            {8, trunk[1]},
                                                                            {3, legs[0]},
                                                                            {6, legs[1]}}};
    std::vector<std::string_view> lines;
    for (const auto& [neededRows, line] : linesFromRows) {
        if (rows >= neededRows)
            lines.push_back(line);
    }
    return lines;
}

} // namespace

Pattern drawSprite(const Canvas& canvas, Random& random) {
    const std::vector<std::string_view> lines = stackCreature(canvas.rows, random);
    const int height = static_cast<int>(lines.size());
    const bool hollowEyes = random.chance(0.3);
    const int half = std::max(canvas.halfColumns(), spriteHalfWidth);
    const auto symbolAt = [&](int x, int y) {
        return x >= spriteHalfWidth || y < 0 || y >= height ? '.' : lines[y][x];
    };
    return canvas.paint([&](int column, int row) {
        const int x = (2 * canvas.across(column) + 1) * spriteHalfWidth / (2 * half);
        const int y = (2 * row + 1) * height / (2 * canvas.rows);
        const char symbol = symbolAt(x, y);
        if (symbol == '.')
            return backdrop(y);
        if (symbol == 'o')
            return Spot{.rank = hollowEyes && y > 0 ? 3 : 0, .armor = height, .role = Role::Accent};
        const bool outline = symbolAt(x + 1, y) == '.' || symbolAt(x, y - 1) == '.' || symbolAt(x, y + 1) == '.';
        return Spot{.rank = outline ? 1 : 2, .tone = y, .armor = -y};
    });
}

} // namespace brickyard::generation
