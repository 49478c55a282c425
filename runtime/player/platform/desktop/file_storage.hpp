#pragma once

#include "runtime/player/flow/storage.hpp"

#include <filesystem>
#include <optional>

namespace brickyard {

/// Files in two folders, which are made when first needed. Without a folder, that part is not kept.
class FileStorage : public Storage {
public:
    FileStorage(std::optional<std::filesystem::path> settingsFolder,
                std::optional<std::filesystem::path> progressFolder)
        : m_settingsFolder(std::move(settingsFolder)), m_progressFolder(std::move(progressFolder)) {}

    Result<std::string> read(StoredText which) override;
    Result<> write(StoredText which, std::string_view text) override;
    Result<std::string> setAside(StoredText which) override;

private:
    std::optional<std::filesystem::path> pathOf(StoredText which) const;

    std::optional<std::filesystem::path> m_settingsFolder;
    std::optional<std::filesystem::path> m_progressFolder;
};

} // namespace brickyard
