#include "core/import/open.hpp"
#include "core/pack/pack_file.hpp"
#include "editor/cli/commands.hpp"

namespace brickyard::cli {

Result<ExitStatus> run(const FmtOptions& options) {
    const Result<OpenedPack> opened = openPack(options.pack);
    if (!opened)
        return tl::unexpected(opened.error());
    const std::string output = options.output.value_or(options.pack == "/dev/stdin" ? "/dev/stdout" : options.pack);
    const Result<> allowed = opened->imported() ? checkNotSource(options.pack, output) : Result<>();
    return finished(allowed.and_then([&] { return savePack(output, opened->pack); }));
}

} // namespace brickyard::cli
