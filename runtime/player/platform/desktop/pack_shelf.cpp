#include "runtime/player/platform/desktop/pack_shelf.hpp"

#include "core/base/deflate.hpp"
#include "core/base/text.hpp"
#include "core/import/lbreakout.hpp"
#include "core/import/open.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"
#include "core/platform/files.hpp"

#include <algorithm>

namespace brickyard {
namespace {

bool looksLikeAnyPack(std::string_view text) {
    return trimmed(withoutByteOrderMark(text)).starts_with('{') || looksLikeLBreakoutSet(text) ||
           looksLikeShareCode(text);
}

/// In the order of their names, but for the showcase, Clockwork and the default rules' pack, which come first.
std::vector<std::filesystem::path> shelvedIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = filesIn(folder);
    std::erase_if(files, [](const std::filesystem::path& path) { return path.string().ends_with('~'); });
    const auto rank = [](const std::filesystem::path& path) {
        return std::tuple(path.stem() != "showcase", path.stem() != "clockwork", path.stem() != "classic", path);
    };
    std::sort(files.begin(), files.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return files;
}

Pack packOf(OpenedPack&& opened) {
    return std::move(opened.pack);
}

} // namespace

std::vector<PackSource> PackShelf::list(const Profile& profile) const {
    std::vector<PackSource> sources;
    std::set<std::filesystem::path> listed;
    const auto add = [&](const std::filesystem::path& path, bool meantAsPack) {
        std::error_code gone;
        const std::filesystem::path whole = canonical(path, gone);
        if (!stampOf(path) || listed.contains(whole))
            return;
        // By its name if that can tell, so that a damaged pack is listed and says what is wrong.
        std::function<Result<Pack>()> open = [path] { return openPack(path).map(packOf); };
        if (!meantAsPack && !equalsIgnoringCase(path.extension().string(), ".json")) {
            std::string text = readFile(path, limits::fileBytes).value_or("");
            if (!looksLikeAnyPack(text))
                return;
            open = [path, text = std::move(text)] { return openPackText(text, path.string()).map(packOf); };
        }
        listed.insert(whole);
        sources.push_back({path.filename().string(), std::move(open)});
    };
    for (const std::filesystem::path& path : shelvedIn(m_shippedFolder))
        add(path, false);
    for (const std::string& path : profile.openedFiles())
        add(path, true);
    for (const std::filesystem::path& path : shelvedIn(m_ownFolder.value_or("")))
        add(path, false);
    return sources;
}

bool PackShelf::openAny(Player& player) const {
    for (const PackSource& source : list(player.profile()))
        if (Result<Pack> pack = source.open()) {
            player.open(std::move(*pack));
            return true;
        }
    return false;
}

Result<> PackShelf::openFile(Player& player, const std::filesystem::path& path) const {
    Result<Pack> pack = openPack(path).map(packOf);
    if (!pack) {
        player.showMessage("Cannot open this file", pack.error().message);
        return tl::unexpected(pack.error());
    }
    player.open(std::move(*pack));
    std::error_code error;
    if (const std::filesystem::path whole = canonical(path, error); is_regular_file(whole, error))
        player.profile().noteOpened(whole.string());
    return {};
}

void PackShelf::openPasted(Player& player, std::string_view text) const {
    if (!looksLikeAnyPack(text))
        return player.showNotice("The clipboard holds no share code.");
    Result<OpenedPack> opened = openPackText(text, "The clipboard");
    if (!opened)
        return player.showMessage("Cannot open what was pasted", opened.error().message);

    // Before it is on the shelf, where it would pass for a pack that an earlier player knew.
    player.open(std::move(opened->pack));
    if (m_ownFolder) {
        const std::string json = formatPack(*player.pack());
        const std::filesystem::path path = *m_ownFolder / fmt::format("shared-{:08x}.json", crc32Of(json));
        const Result<> kept = stampOf(path) ? Result<>() : writeOwnFile(path, json);
        player.showNotice(kept ? "Added to your packs." : "This pack could not be kept: " + kept.error().message);
    }
}

} // namespace brickyard
