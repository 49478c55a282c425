#include "core/platform/files.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"
#include "editor/cli/picture/level_picture.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const RenderOptions& options) {
    const Result<OpenedPack> opened = openSourceOf(options.pack, options.output, {".png"});
    if (!opened)
        return tl::unexpected(opened.error());
    const Pack& pack = opened->pack;
    const Result<int> index = levelIndex(pack, options.level.value_or(1));
    if (!index)
        return tl::unexpected(index.error());

    const bool oneLevel = options.level || pack.levels.size() == 1;
    const Picture picture = oneLevel ? levelPicture(pack, *index, options.width) : contactSheet(pack, options.width);
    return finished(keepingOtherWork(options.output, isOwnPng,
                                     [&] { return writeFileAtomically(options.output, encodePng(picture)); }));
}

} // namespace brickyard::cli
