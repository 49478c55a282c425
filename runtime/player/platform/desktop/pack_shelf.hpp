#pragma once

#include "runtime/player/flow/player.hpp"

#include <filesystem>

namespace brickyard {

/// The packs on this computer: those that ship, those in the user's folder, and files that were opened before.
class PackShelf {
public:
    PackShelf(std::filesystem::path shippedFolder, std::optional<std::filesystem::path> ownFolder)
        : m_shippedFolder(std::move(shippedFolder)), m_ownFolder(std::move(ownFolder)) {}

    std::vector<PackSource> list(const Profile& profile) const;

    /// Opens the first pack on the shelf that can be opened. False if there is none.
    bool openAny(Player& player) const;
    /// A pack, an LBreakout set or a share code in a file. A failure is shown in the player too.
    Result<> openFile(Player& player, const std::filesystem::path& path) const;
    /// A share code or a pack's text. It is kept in the user's folder, so that it is there next time.
    void openPasted(Player& player, std::string_view text) const;

private:
    std::filesystem::path m_shippedFolder;
    std::optional<std::filesystem::path> m_ownFolder;
};

} // namespace brickyard
