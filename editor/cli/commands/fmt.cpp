#include "core/base/text.hpp"
#include "core/import/file_kinds.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/platform/files.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const FmtOptions& options) {
    const Result<OpenedPack> opened = openPack(options.pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const std::string output = options.output.value_or(options.pack == "/dev/stdin" ? "/dev/stdout" : options.pack);
    if (!opened->imported() && isSameFile(options.pack, output))
        return finished(savePack(output, opened->pack));

    const Result<std::string> text = inFile(output, formatWithinLimits(opened->pack));
    if (!text)
        return tl::unexpected(text.error());
    const auto save = [&] { return writeFileAtomically(output, *text); };
    const auto isEarlier = [&](std::string_view old) { return old == *text || isEarlierPackOf(opened->pack, old); };
    return finished(checkNotSource(options.pack, output).and_then([&] { return checkPackName(output); }).and_then([&] {
        return keepingOtherWork(output, isEarlier, save);
    }));
}

} // namespace brickyard::cli
