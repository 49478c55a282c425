#include "editor/document/tools/shapes.hpp"

#include <algorithm>
#include <cctype>

namespace brickyard {
namespace {

struct BrickGlyph {
    char letter;
    std::string_view rows; ///< Top first, separated by spaces.

    int width() const { return static_cast<int>(rows.find(' ')); }
};

// clang-format off
constexpr BrickGlyph brickGlyphs[] = {
    {'A', ".#. #.# ### #.# #.#"}, {'B', "##. #.# ##. #.# ##."}, {'C', ".## #.. #.. #.. .##"},
    {'D', "##. #.# #.# #.# ##."}, {'E', "### #.. ##. #.. ###"}, {'F', "### #.. ##. #.. #.."},
    {'G', ".### #... #.## #..# .##."}, {'H', "#.# #.# ### #.# #.#"}, {'I', "### .#. .#. .#. ###"},
    {'J', "..# ..# ..# #.# .#."}, {'K', "#.# #.# ##. #.# #.#"}, {'L', "#.. #.. #.. #.. ###"},
    {'M', "#...# ##.## #.#.# #...# #...#"}, {'N', "#..# ##.# #.## #..# #..#"}, {'O', ".##. #..# #..# #..# .##."},
    {'P', "##. #.# ##. #.. #.."}, {'Q', ".##. #..# #..# #.#. .#.#"}, {'R', "##. #.# ##. #.# #.#"},
    {'S', ".## #.. .#. ..# ##."}, {'T', "### .#. .#. .#. .#."}, {'U', "#.# #.# #.# #.# ###"},
    {'V', "#.# #.# #.# #.# .#."}, {'W', "#...# #...# #.#.# ##.## #...#"}, {'X', "#.# #.# .#. #.# #.#"},
    {'Y', "#.# #.# .#. .#. .#."}, {'Z', "### ..# .#. #.. ###"}, {'0', "### #.# #.# #.# ###"},
    {'1', ".#. ##. .#. .#. ###"}, {'2', "##. ..# .#. #.. ###"}, {'3', "##. ..# .#. ..# ##."},
    {'4', "#.# #.# ### ..# ..#"}, {'5', "### #.. ##. ..# ##."}, {'6', ".## #.. ### #.# ###"},
    {'7', "### ..# .#. .#. .#."}, {'8', "### #.# ### #.# ###"}, {'9', "### #.# ### ..# ##."},
    {'!', "# # # . #"}, {'?', "##. ..# .#. ... .#."}, {'.', ". . . . #"}, {',', ".. .. .. .# #."},
    {':', ". # . # ."}, {'\'', "# # . . ."}, {'-', "... ... ### ... ..."}, {'+', "... .#. ### .#. ..."},
    {'=', "... ### ... ### ..."}, {'/', "..# ..# .#. #.. #.."}, {'(', ".# #. #. #. .#"}, {')', "#. .# .# .# #."},
    {'<', "..# .#. #.. .#. ..#"}, {'>', "#.. .#. ..# .#. #.."}, {'#', ".#.#. ##### .#.#. ##### .#.#."},
    {'*', ".#.#. ##### ##### .###. ..#.."}, {' ', ". . . . ."},
};
// clang-format on

const BrickGlyph* brickGlyphOf(char letter) {
    const int upper = std::toupper(static_cast<unsigned char>(letter));
    const auto* found = std::find_if(std::begin(brickGlyphs), std::end(brickGlyphs),
                                     [upper](const BrickGlyph& glyph) { return glyph.letter == upper; });
    return found != std::end(brickGlyphs) ? found : nullptr;
}

void addTextLine(std::string_view line, Cell topCenter, std::vector<Cell>& cells) {
    std::vector<const BrickGlyph*> glyphs;
    int width = -1;
    for (const char letter : line) {
        if (const BrickGlyph* glyph = brickGlyphOf(letter)) {
            glyphs.push_back(glyph);
            width += glyph->width() + 1;
        }
    }
    Cell pen = topCenter - Cell{width / 2, 0};
    for (const BrickGlyph* glyph : glyphs) {
        CellRect{{0, 0}, {glyph->width() - 1, brickFontHeight - 1}}.forEach([&](Cell dot) {
            if (glyph->rows[dot.row * (glyph->width() + 1) + dot.column] == '#')
                cells.push_back(pen + dot);
        });
        pen.column += glyph->width() + 1;
    }
}

} // namespace

bool brickFontHas(char letter) {
    return letter == '\n' || brickGlyphOf(letter) != nullptr;
}

std::vector<Cell> textCells(std::string_view text, Cell center) {
    const int lines = 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    Cell top = center - Cell{0, (lines * (brickFontHeight + 1) - 1) / 2};
    std::vector<Cell> cells;
    for (; !text.empty(); top.row += brickFontHeight + 1) {
        const std::string_view line = text.substr(0, text.find('\n'));
        addTextLine(line, top, cells);
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return cells;
}

} // namespace brickyard
