#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/share_code.hpp"
#include "editor/cli/commands.hpp"

#include <cmath>

namespace brickyard::cli {
namespace {

Result<Pack> packOfPicture(std::string_view bytes, const ImportOptions& options) {
    const Result<Picture> picture = decodePng(bytes, *options.file);
    if (!picture)
        return tl::unexpected(picture.error());
    const std::string name = std::filesystem::path(*options.file).stem().string();
    Pack pack = {.title = name};
    Level& level = pack.levels.emplace_back(
        Level{.name = name, .grid = gridFromPicture(*picture, {options.columns, options.colors})});
    // Narrow columns would stretch the picture upwards.
    const Rules& rules = presetRules(Preset::Classic);
    if (const double cellWidth = rules.boardWidth / level.grid.columns(); cellWidth < rules.gridRowHeight)
        level.rules.set("grid.rowHeight", std::round(cellWidth * 100) / 100);
    return pack;
}

Result<Pack> importedPack(const ImportOptions& options) {
    if (!options.file && !options.code)
        return fail("import needs a FILE, or a share code with --code");
    const Result<std::string> bytes =
        options.code ? *options.code : checkNotSource(*options.file, options.output).and_then([&] {
            return readFile(*options.file, limits::fileBytes);
        });
    if (!bytes)
        return tl::unexpected(bytes.error());

    if (options.file && (looksLikePng(*bytes) || options.file->ends_with(".png")))
        return packOfPicture(*bytes, options);
    if (options.columns || options.colors)
        return fail("--columns and --colors are only for PNG pictures");
    if (options.code)
        return fromShareCode(*bytes);
    return openPackText(*bytes, *options.file).map([](OpenedPack opened) { return std::move(opened.pack); });
}

} // namespace

Result<ExitStatus> run(const ImportOptions& options) {
    const Result<Pack> pack = importedPack(options);
    if (!pack)
        return tl::unexpected(pack.error());
    return finished(savePack(options.output, *pack).map([&] {
        tell(fmt::format("Wrote {} to {}", counted(static_cast<std::int64_t>(pack->levels.size()), "level"),
                         printable(options.output)));
    }));
}

} // namespace brickyard::cli
