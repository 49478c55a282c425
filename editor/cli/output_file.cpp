#include "editor/cli/output_file.hpp"

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/import/open.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_file.hpp"
#include "core/pack/pack_json.hpp"
#include "editor/cli/commands.hpp"

#include <algorithm>

namespace brickyard::cli {
namespace {

/// What writing there would destroy. A stream has nothing, even where the shell has led it into a file.
Result<std::string> contentAtRisk(const std::string& output) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(output, missing) || isSameFile(output, "/dev/stdout"))
        return "";
    return readFile(output, limits::fileBytes);
}

bool isEarlierResult(const Pack& old, const Pack& source) {
    if (!source.id.empty() || !source.title.empty())
        return old.id == source.id && old.title == source.title;
    // With no name to go by, only an export is known for what it is.
    return old.id.empty() && old.title.empty() &&
           std::all_of(old.levels.begin(), old.levels.end(), [](const Level& level) { return level.proof; });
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

Result<> keepingOtherPack(const std::string& output, const Pack& source, const std::function<Result<>()>& write) {
    const std::string old = contentAtRisk(output).value_or("");
    if (const Result<OpenedPack> was = openPackText(old, output); !was || isEarlierResult(was->pack, source))
        return write();

    std::error_code ignored;
    std::string copy = output + ".bak";
    for (int number = 2; std::filesystem::exists(copy, ignored); ++number)
        copy = fmt::format("{}.{}.bak", output, number);
    Result<> written = writeFileAtomically(copy, old).and_then(write);
    if (contentAtRisk(output) == old)
        std::filesystem::remove(copy, ignored);
    else
        tell(fmt::format("{} held another pack, which is now in {}.", printable(output), printable(copy)));
    return written;
}

} // namespace brickyard::cli
