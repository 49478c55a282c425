#include "core/analysis/checks/wording.hpp"

#include "core/base/text.hpp"
#include "core/pack/channels.hpp"

namespace brickyard {

std::string pieceInWords(const Stage& stage, int piece) {
    const std::string& name = stage.pieces[piece].name;
    return fmt::format("piece {}{}", piece + 1, name.empty() ? "" : " " + inQuotes(name));
}

std::string channelInWords(int channel) {
    const std::string_view label = channelInfo(channel).label;
    return fmt::format("channel {} ({}{})", channel, static_cast<char>(label.front() - 'A' + 'a'), label.substr(1));
}

std::string placeInWords(const Stage& stage, BrickId cell) {
    return fmt::format("at column {}, row {}{}", cell.column + 1, cell.row + 1,
                       cell.grid == 0 ? "" : " in " + pieceInWords(stage, stage.placeOf(cell.grid).piece));
}

std::string bricksInWords(const Stage& stage, std::span<const BrickId> cells, std::string_view noun) {
    if (cells.size() == 1)
        return fmt::format("The {} {}", noun, placeInWords(stage, cells.front()));
    return fmt::format("The {} {}{}", withCommas(std::ssize(cells)), noun, noun.ends_with("ch") ? "es" : "s");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

} // namespace brickyard
