#include "core/pack/web_page.hpp"

#include "core/base/codec.hpp"
#include "core/base/data_path.hpp"
#include "core/base/deflate.hpp"
#include "core/base/files.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"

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

} // namespace

Result<std::string> loadWebTemplate() {
    const std::filesystem::path path = dataPath("web/player.html");
    std::error_code missing;
    if (!exists(path, missing))
        return fail("A web page needs the web player, and {} is missing. Build it with: ./run web", path.string());
    return readFile(path, limits::fileBytes);
}

Result<std::string> webPageOf(const Pack& pack, std::string_view webTemplate) {
    const std::size_t titleAt = webTemplate.find(titleMark);
    const std::size_t packAt = webTemplate.find(packMark, titleAt);
    if (packAt == std::string_view::npos)
        return fail("The web player is damaged. Install Brickyard again, or in a checkout build it with: ./run web");
    const std::size_t afterTitle = titleAt + titleMark.size();
    // Packed, the pack is small and holds no character that means anything to HTML.
    return fmt::format("{}{}{}{}{}", webTemplate.substr(0, titleAt),
                       htmlText(pack.title.empty() ? "Brickyard" : pack.title),
                       webTemplate.substr(afterTitle, packAt - afterTitle), toBase64Url(deflateBytes(formatPack(pack))),
                       webTemplate.substr(packAt + packMark.size()));
}

} // namespace brickyard
