#pragma once

#include "editor/document/files/prompts.hpp"
#include "editor/ui/workbench.hpp"

namespace brickyard {

class GeneratorDesk;
class Shell;

/// The actions that open a dialog about the pack or the editor itself.
void addDialogActions(Shell& shell);

Dialog questionDialog(Question question);
Dialog commandPaletteDialog(Editor& editor);
Dialog shortcutsDialog(Shell& shell);
Dialog renameDialog(Editor& editor);
Dialog resizeDialog(Editor& editor);
Dialog replaceDialog(Editor& editor);
/// The desk's open gallery, as the content of a dialog. False once a level is chosen.
bool drawGallery(GeneratorDesk& desk, bool& sortByDifficulty, const Pack& pack);

/// What the dialog offers first.
enum class PictureUse : std::uint8_t { AddLevel, OpenPack };
void importPicture(Shell& shell, const std::filesystem::path& path, PictureUse use);
/// Lists the copies that crashes left. False if there are none.
bool offerRecovery(Shell& shell);
/// Asks for a file, then checks, proves and writes the pack in the background.
void startExport(Shell& shell);

/// For a dialog whose state is a class with `bool draw()`.
template <typename State, typename... Arguments>
std::function<bool()> drawnBy(Arguments&&... arguments) {
    return [state = std::make_shared<State>(std::forward<Arguments>(arguments)...)] { return state->draw(); };
}

} // namespace brickyard
