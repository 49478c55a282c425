#include "core/base/files.hpp"
#include "core/import/file_kinds.hpp"
#include "core/import/open.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const FmtOptions& options) {
    const Result<OpenedPack> opened = openPack(options.pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const std::string output = options.output.value_or(options.pack == "/dev/stdin" ? "/dev/stdout" : options.pack);
    const auto save = [&] { return savePack(output, opened->pack); };
    if (!opened->imported() && isSameFile(options.pack, output))
        return finished(save());
    const auto isEarlier = [&](std::string_view old) { return isEarlierPackOf(opened->pack, old); };
    return finished(checkNotSource(options.pack, output).and_then([&] { return checkPackName(output); }).and_then([&] {
        return keepingOtherWork(output, isEarlier, save);
    }));
}

} // namespace brickyard::cli
