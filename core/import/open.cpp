#include "core/import/open.hpp"

#include "core/base/text.hpp"
#include "core/import/file_kinds.hpp"
#include "core/import/lbreakout.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "core/platform/files.hpp"

namespace brickyard {
namespace {

/// Then the pack reader says best what is wrong: with an empty file, UTF-16, or something in front of a pack.
bool couldBeJson(std::string_view text) {
    using namespace std::string_view_literals;
    const std::string_view start = trimmed(withoutByteOrderMark(text));
    return start.empty() || start.starts_with("\0{"sv) || "{[/\xFF\xFE"sv.find(start[0]) != std::string_view::npos ||
           start.substr(0, 4096).find("\"brickyard-pack\"") != std::string_view::npos;
}

} // namespace

Result<OpenedPack> openPack(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& text) {
        return openPackText(text, path.string());
    });
}

Result<OpenedPack> openPackText(std::string_view text, std::string_view fileName) {
    const auto opened = [](Result<Pack> pack, SourceFormat format) {
        return pack.map([format](Pack& read) { return OpenedPack{std::move(read), format}; });
    };
    const FileKind* kind = kindOfContent(text);
    if (kind != nullptr && kind->readAsPicture)
        return fail("{}: this is a picture, not a pack. Import it to make a level of it.", printable(fileName));
    if (looksLikeShareCode(text))
        return inFile(fileName, opened(fromShareCode(text), SourceFormat::ShareCode));
    if (looksLikeLBreakoutSet(text))
        return opened(parseLBreakoutSet(text, fileName), SourceFormat::LBreakout);
    if (kind != nullptr || !couldBeJson(text)) {
        kind = kind != nullptr ? kind : kindOfName(fileName);
        return fail(
            "{}: this is {} that Brickyard does not read. It opens packs (JSON), share codes and LBreakout sets, "
            "and imports {} pictures.",
            printable(fileName), kind != nullptr && !kind->readAsPicture ? kind->name : "a kind of file",
            pictureFormats);
    }
    return opened(parsePack(text, fileName), SourceFormat::Pack);
}

} // namespace brickyard
