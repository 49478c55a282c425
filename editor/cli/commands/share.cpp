#include "core/generate/endless.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/pack/share_code.hpp"
#include "editor/cli/commands.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const ShareOptions& options) {
    Result<OpenedPack> opened = openPack(options.pack);
    if (!opened)
        return tl::unexpected(opened.error());
    Pack& pack = opened->pack;
    if (options.level) {
        const Result<int> index = levelIndex(pack, *options.level);
        if (!index)
            return tl::unexpected(index.error());
        pack = packOfLevel(pack, levelAt(pack, *index), *index);
    }
    return finished(checkLimits(pack).map([&] { print(toShareCode(pack) + '\n'); }));
}

} // namespace brickyard::cli
