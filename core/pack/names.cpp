#include "core/pack/names.hpp"

#include "core/pack/brick.hpp"

#include <charconv>
#include <vector>

namespace brickyard {
namespace {

template <typename Table>
std::vector<std::string_view> namesInTable(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size() + 1);
    for (const auto& info : table)
        names.push_back(info.name);
    return names;
}

} // namespace

Names brickKindNames() {
    static const std::vector<std::string_view> names = namesInTable(brickKinds);
    return names;
}

Names powerUpNames() {
    return dropNames().first(powerUpCount);
}

Names dropNames() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all = namesInTable(powerUps);
        all.emplace_back("none");
        return all;
    }();
    return names;
}

Result<Color> parseColor(std::string_view text) {
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 4 && text.size() != 7) || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
        return fail("{} is not a colour. Write it like \"#ff4400\" or \"#f40\".", inQuotes(text));
    if (text.size() == 4)
        rgb = ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    return Color::hex(rgb);
}

std::string formatColor(Color color) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[color.rgb() >> shift & 15];
    return text;
}

} // namespace brickyard
