#include "editor/ui/shell/file_actions.hpp"

#include "core/import/file_kinds.hpp"
#include "core/import/open.hpp"
#include "core/pack/pack_file.hpp"
#include "core/platform/files.hpp"
#include "core/platform/folders.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

bool isPicture(const std::filesystem::path& path) {
    const FileKind* kind = kindOfContent(startOfFile(path));
    kind = kind != nullptr ? kind : kindOfName(path);
    return kind != nullptr && kind->readAsPicture;
}

void addLevelsFromFile(Shell& shell, const std::filesystem::path& path, PictureUse use) {
    if (isPicture(path))
        importPicture(shell, path, use);
    else if (Result<OpenedPack> opened = openPack(path))
        addLevelsFrom(shell.editor(), "Add Levels", std::move(opened->pack));
    else
        shell.tell("The file cannot be opened", opened.error().message);
}

void openFromClipboard(Shell& shell) {
    if (Result<OpenedPack> opened = openPackText(shell.editor().clipboard().read(), "The clipboard"))
        shell.session().startUntitled(std::move(opened->pack));
    else
        shell.tell("There is no share code to open", opened.error().message);
}

} // namespace

Pack starterPack() {
    Pack pack = loadPack(dataPath("levels/classic.json")).value_or(blankPack());
    pack.id = randomPackId();
    pack.title = pack.author = pack.notes = pack.schema = "";
    for (Level& level : pack.levels) {
        level.proof.reset();
        level.grid.resize(level.grid.columns(), std::max(level.grid.rows(), blankLevelRows));
    }
    return pack;
}

void addFileActions(Shell& shell) {
    ActionRegistry& actions = shell.editor().actions();
    Session& session = shell.session();
    const auto choosing = [&shell](const char* title, const char* verb, const std::vector<FileRequest::Type>& types,
                                   auto open, PictureUse use = PictureUse::AddLevel) {
        return [&shell, title, verb, types, open, use](Editor&) {
            shell.chooseFile(
                {.title = title,
                 .verb = verb,
                 .start = shell.session().suggestedPath("").remove_filename(),
                 .types = types,
                 .chosen = [&shell, open, use](const std::filesystem::path& path) { open(shell, path, use); }});
        };
    };

    actions.add({.id = "file.new",
                 .label = "New Pack",
                 .menu = "File",
                 .shortcut = "Ctrl+N",
                 .icon = icon::newFile,
                 .run = [&session](Editor&) { session.startUntitled(blankPack()); }});
    actions.add(
        {.id = "file.open",
         .label = "Open…",
         .menu = "File",
         .shortcut = "Ctrl+O",
         .icon = icon::open,
         .help = "Opens a pack, or imports an LBreakout set or a picture.",
         .run = choosing("Open a pack, an LBreakout set or a picture", "Open", {}, openAnyFile, PictureUse::OpenPack)});
    actions.add({.id = "file.recover",
                 .label = "Recover Unsaved Work…",
                 .menu = "File",
                 .icon = icon::history,
                 .help = "Lists the copies left by editors that did not close properly.",
                 .run = [&shell](Editor& editor) {
                     if (!offerRecovery(shell))
                         editor.notify("There is no unsaved work to recover.");
                 }});
    actions.add({.id = "file.open-code",
                 .label = "Open Share Code",
                 .menu = "File",
                 .help = "Opens the code on the clipboard as a pack of its own.",
                 .run = [&shell](Editor&) { openFromClipboard(shell); }});
    actions.add({.id = "file.save",
                 .label = "Save",
                 .menu = "File/save",
                 .shortcut = "Ctrl+S",
                 .icon = icon::save,
                 .run = [&session](Editor&) { session.save(); }});
    actions.add({.id = "file.save-as",
                 .label = "Save As…",
                 .menu = "File/save",
                 .shortcut = "Ctrl+Shift+S",
                 .run = [&session](Editor&) { session.saveAs(); }});
    actions.add({.id = "file.export",
                 .label = "Export…",
                 .menu = "File/save",
                 .shortcut = "Ctrl+E",
                 .icon = icon::exportFile,
                 .help = "Checks the pack, then writes a web page that plays it, or a pack for the player.",
                 .run = [&shell](Editor&) { startExport(shell); }});
    actions.add({.id = "file.import-picture",
                 .label = "Import Picture…",
                 .menu = "File/import",
                 .icon = icon::picture,
                 .help = "Turns a PNG, JPEG, GIF or BMP into a level. You can also drop one on the window.",
                 .run = choosing("Import a picture", "Import", {{".png"}, {".jpg"}, {".jpeg"}, {".gif"}, {".bmp"}},
                                 importPicture)});
    actions.add({.id = "file.import-levels",
                 .label = "Add Levels from File…",
                 .menu = "File/import",
                 .help = "Adds the levels of another pack or an LBreakout set to this pack.",
                 .run = choosing("Add levels from a file", "Add", {}, addLevelsFromFile)});
}

void openAnyFile(Shell& shell, const std::filesystem::path& path, PictureUse use) {
    if (isPicture(path))
        importPicture(shell, path, use);
    else
        shell.session().open(path);
}

} // namespace brickyard
