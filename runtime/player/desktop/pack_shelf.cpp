#include "runtime/player/desktop/pack_shelf.hpp"

#include "core/base/deflate.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/import/lbreakout.hpp"
#include "core/import/open.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/share_code.hpp"

#include <algorithm>

namespace brickyard {
namespace {

bool looksLikeAnyPack(std::string_view text) {
    return trimmed(withoutByteOrderMark(text)).starts_with('{') || looksLikeLBreakoutSet(text) ||
           looksLikeShareCode(text);
}

/// By its name, so that a damaged pack is listed and says what is wrong, or else by its content.
bool isMeantAsPack(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    if (name.starts_with('.') || name.ends_with('~'))
        return false;
    return equalsIgnoringCase(path.extension().string(), ".json") ||
           readFile(path, limits::fileBytes).map(looksLikeAnyPack).value_or(false);
}

/// In the order of their names, but for the showcase and the default rules' pack, which come first.
std::vector<std::filesystem::path> packFilesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        std::error_code unreadable;
        if (entry->is_regular_file(unreadable) && isMeantAsPack(entry->path()))
            files.push_back(entry->path());
    }
    const auto rank = [](const std::filesystem::path& path) {
        return std::tuple(path.stem() != "showcase", path.stem() != "classic", path);
    };
    std::sort(files.begin(), files.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return files;
}

Result<Pack> packIn(const std::filesystem::path& path) {
    return openPack(path).map([](OpenedPack&& opened) { return std::move(opened.pack); });
}

} // namespace

std::vector<PackSource> PackShelf::list(const Profile& profile) const {
    std::vector<std::filesystem::path> files = packFilesIn(m_shippedFolder);
    files.insert(files.end(), profile.openedFiles().begin(), profile.openedFiles().end());
    if (m_ownFolder)
        for (std::filesystem::path& path : packFilesIn(*m_ownFolder))
            files.push_back(std::move(path));

    std::vector<PackSource> sources;
    std::set<std::filesystem::path> listed;
    for (const std::filesystem::path& path : files) {
        std::error_code gone;
        if (is_regular_file(path, gone) && listed.insert(canonical(path, gone)).second)
            sources.push_back({path.filename().string(), [path] { return packIn(path); }});
    }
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
    Result<Pack> pack = packIn(path);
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
        std::error_code reportedByTheWrite;
        create_directories(*m_ownFolder, reportedByTheWrite);
        const Result<> kept = exists(path, reportedByTheWrite) ? Result<>() : writeFileAtomically(path, json);
        player.showNotice(kept ? "Added to your packs." : "This pack could not be kept: " + kept.error().message);
    }
}

} // namespace brickyard
