#include "core/export/web_page.hpp"

#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/platform/files.hpp"
#include "core/platform/folders.hpp"

namespace brickyard {
namespace {

constexpr std::string_view titleMark = "{{title}}";
constexpr std::string_view packMark = "{{pack}}";

std::string htmlText(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        if (letter == '<' || letter == '>' || letter == '&')
            html += fmt::format("&#{};", static_cast<int>(letter));
        else
            html += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return html;
}

/// Small, and without a character that means anything to HTML.
std::string packedText(const Pack& pack) {
    return toBase64Url(deflateBytes(formatPack(pack)));
}

/// Without what is the designer's own, or for other tools. Recipes stay: the player tells games apart by them.
Pack onlyForPlay(Pack pack) {
    pack.schema = pack.notes = pack.meta = "";
    for (Level& level : pack.levels)
        level.notes = level.meta = "";
    return pack;
}

/// In a page a proof is only a hint, so the longest go until the pack fits, or none is left. Also gives their number.
std::pair<std::string, int> packedWithin(Pack pack, std::size_t room) {
    std::multimap<std::size_t, Level*, std::greater<>> byProofLength;
    for (Level& level : pack.levels)
        if (level.proof)
            byProofLength.emplace(level.proof->replay.size(), &level);

    for (auto longest = byProofLength.begin();;) {
        std::string packed = packedText(pack);
        if (packed.size() <= room || longest == byProofLength.end())
            return {std::move(packed), static_cast<int>(std::distance(byProofLength.begin(), longest))};
        for (std::size_t shed = 0; shed < packed.size() - room && longest != byProofLength.end(); ++longest) {
            shed += longest->first;
            longest->second->proof.reset();
        }
    }
}

} // namespace

Result<std::string> loadWebTemplate() {
    const std::filesystem::path path = dataPath("web/player.html");
    std::error_code missing;
    if (exists(path, missing))
        return readFile(path, limits::fileBytes);
    // ./run leaves its reason there.
    const std::string reason =
        readFile(dataPath("web/missing.txt"), 1 << 12).value_or(printable(path.string()) + " is missing.\n");
    return fail("A web page needs the web player, which has not been built. {}Build it with: ./run web\n"
                "A .json pack can be exported without it.",
                reason);
}

Result<WebPage> webPageOf(const Pack& pack, std::string_view webTemplate) {
    const std::size_t titleAt = webTemplate.find(titleMark);
    const std::size_t packAt = webTemplate.find(packMark, titleAt);
    if (packAt == std::string_view::npos)
        return fail("The web player is damaged. Install Brickyard again, or in a checkout build it with: ./run web");
    if (const Result<> fits = checkLimits(pack); !fits)
        return tl::unexpected(fits.error());
    const std::size_t afterTitle = titleAt + titleMark.size();
    const std::string title = htmlText(pack.title.empty() ? "Brickyard" : pack.title);
    const std::size_t room = webPageBudget - std::min(webPageBudget, webTemplate.size() + title.size());
    const auto [packed, proofsLeftOut] = packedWithin(onlyForPlay(pack), room);
    return WebPage{fmt::format("{}{}{}{}{}", webTemplate.substr(0, titleAt), title,
                               webTemplate.substr(afterTitle, packAt - afterTitle), packed,
                               webTemplate.substr(packAt + packMark.size())),
                   proofsLeftOut};
}

bool isExportedPage(std::string_view content) {
    return content.starts_with("<!DOCTYPE html>\n<!--\nMade with Brickyard");
}

} // namespace brickyard
