#include "editor/cli/output_file.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "core/platform/files.hpp"
#include "editor/cli/commands.hpp"

#include <algorithm>

namespace brickyard::cli {
namespace {

/// What writing there would destroy. A stream has nothing, even where the shell has led it into a file.
Result<std::string> contentAtRisk(const std::string& output) {
    if (!stampOf(output) || isSameFile(output, "/dev/stdout"))
        return "";
    return readFile(output, limits::fileBytes);
}

} // namespace

Result<> checkNotSource(const std::string& source, const std::string& output) {
    if (isSameFile(source, output))
        return fail("{}: not written, since that would overwrite the source. Give another file with -o.",
                    printable(output));
    return {};
}

Result<> saveNewPack(const std::string& output, const Pack& pack, bool force) {
    if (const Result<std::string> old = force ? "" : contentAtRisk(output); old != "" && old != formatPack(pack))
        return fail("{}: not written, since it exists. Give another file with -o, or replace it with --force.",
                    printable(output));
    return savePack(output, pack);
}

bool isEarlierPackOf(const Pack& source, std::string_view content) {
    const Result<Pack> old = parsePack(content, "");
    if (!old || old->id != source.id || old->title != source.title || old->levels.size() > source.levels.size())
        return false;
    // A working file shares its name with its exports, but not all of its levels have a proof.
    return std::equal(old->levels.begin(), old->levels.end(), source.levels.begin(),
                      [](const Level& was, const Level& now) {
                          return was.proof || (was.grid == now.grid && was.pieces == now.pieces);
                      });
}

Result<> keepingOtherWork(const std::string& output, const std::function<bool(std::string_view)>& isEarlierResult,
                          const std::function<Result<>()>& write) {
    const Result<std::string> old = contentAtRisk(output);
    if (!old)
        return tl::unexpected(old.error());
    if (old->empty() || isEarlierResult(*old))
        return write();

    std::error_code ignored;
    std::string copy = output + ".bak";
    for (int number = 2; std::filesystem::exists(copy, ignored); ++number)
        copy = fmt::format("{}.{}.bak", output, number);
    Result<> written = writeFileAtomically(copy, *old).and_then(write);
    if (contentAtRisk(output) == *old)
        removeFile(copy);
    else
        tell(fmt::format("{} held other work, which is now in {}.", printable(output), printable(copy)));
    return written;
}

} // namespace brickyard::cli
