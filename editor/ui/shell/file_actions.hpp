#pragma once

#include "editor/ui/dialogs/dialogs.hpp"

#include <filesystem>

namespace brickyard {

/// An untitled copy of a pack that ships, or a blank one if that is missing.
Pack starterPack();

void addFileActions(Shell& shell);

/// A picture becomes a level, and anything else is opened.
void openAnyFile(Shell& shell, const std::filesystem::path& path, PictureUse use);

} // namespace brickyard
