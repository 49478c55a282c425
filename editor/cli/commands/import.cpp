#include "core/base/text.hpp"
#include "core/import/file_kinds.hpp"
#include "core/import/picture.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/names.hpp"
#include "core/pack/share_code.hpp"
#include "core/platform/files.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"

namespace brickyard::cli {
namespace {

Result<PictureOptions> pictureOptionsOf(const ImportOptions& options) {
    PictureOptions picture = {.columns = options.columns, .colors = options.colors};
    picture.keepBackground = equalsIgnoringCase(options.background.value_or(""), "keep");
    if (!options.background || picture.keepBackground)
        return picture;
    // A shell takes an unquoted # for a comment, so people leave it out.
    const Result<Color> color = parseColor((options.background->starts_with('#') ? "" : "#") + *options.background);
    if (!color)
        return fail("--background takes keep, or a colour such as '#ffffff', not {}", inQuotes(*options.background));
    picture.background = *color;
    return picture;
}

Result<Pack> importedPicture(std::string_view bytes, const ImportOptions& options) {
    const Result<PictureOptions> pictureOptions = pictureOptionsOf(options);
    if (!pictureOptions)
        return tl::unexpected(pictureOptions.error());
    const Result<Picture> picture = decodePicture(bytes, *options.file);
    if (!picture)
        return tl::unexpected(picture.error());
    return packOfPicture(gridFromPicture(*picture, *pictureOptions),
                         std::filesystem::path(*options.file).stem().string());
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

    if (const FileKind* kind = kindOfContent(*bytes); options.file && kind != nullptr && kind->readAsPicture)
        return importedPicture(*bytes, options);
    Result<Pack> pack =
        options.code
            ? fromShareCode(*bytes)
            : openPackText(*bytes, *options.file).map([](OpenedPack opened) { return std::move(opened.pack); });
    if (pack && (options.columns || options.colors || options.background))
        return fail("--columns, --colors and --background are only for pictures");
    return pack;
}

} // namespace

Result<ExitStatus> run(const ImportOptions& options) {
    const Result<Pack> pack = checkPackName(options.output).and_then([&] { return importedPack(options); });
    if (!pack)
        return tl::unexpected(pack.error());
    return finished(saveNewPack(options.output, *pack, options.force).map([&] {
        tell(fmt::format("Wrote {} to {}", counted(static_cast<std::int64_t>(pack->levels.size()), "level"),
                         printable(options.output)));
    }));
}

} // namespace brickyard::cli
