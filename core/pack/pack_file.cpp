#include "core/pack/pack_file.hpp"

#include "core/base/text.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/platform/files.hpp"

namespace brickyard {

Result<Pack> loadPack(const std::filesystem::path& path) {
    return readFile(path, limits::fileBytes).and_then([&](const std::string& text) {
        return parsePack(text, path.string());
    });
}

Result<> savePack(const std::filesystem::path& path, const Pack& pack) {
    const Result<std::string> text = formatWithinLimits(pack);
    if (!text)
        return fail("{}: not written: {}", printable(path.string()), text.error().message);
    return writeFileAtomically(path, *text);
}

} // namespace brickyard
