#include "core/import/open.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/import/lbreakout.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"

namespace brickyard {

Result<OpenedPack> openPack(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& text) {
        return openPackText(text, path.string());
    });
}

Result<OpenedPack> openPackText(std::string_view text, std::string_view fileName) {
    const auto opened = [](Result<Pack> pack, SourceFormat format) -> Result<OpenedPack> {
        if (!pack)
            return tl::unexpected(pack.error());
        return OpenedPack{std::move(*pack), format};
    };
    if (looksLikePng(text))
        return fail("{}: this is a picture, not a pack. Import it to make a level of it.", printable(fileName));
    if (looksLikeLBreakoutSet(text))
        return opened(parseLBreakoutSet(text, fileName), SourceFormat::LBreakout);
    if (looksLikeShareCode(text))
        return inFile(fileName, opened(fromShareCode(text), SourceFormat::ShareCode));
    return opened(parsePack(text, fileName), SourceFormat::Pack);
}

} // namespace brickyard
