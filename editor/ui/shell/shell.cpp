#include "editor/ui/shell/shell.hpp"

#include "core/platform/folders.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/dialogs/dialogs.hpp"
#include "editor/ui/features.hpp"
#include "editor/ui/platform/file_dialog.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/bars.hpp"
#include "editor/ui/shell/file_actions.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

std::optional<std::filesystem::path> inUserFolder(UserFolder kind, const char* name) {
    const std::optional<std::filesystem::path> folder = userFolder(kind);
    return folder ? std::optional(*folder / name) : std::nullopt;
}

/// Save and Play still work from a text field, but no key that types or edits text does.
bool passesTextField(const InputEvent& event) {
    const bool editsText = std::string_view("ACVXYZ").find(static_cast<char>(event.code)) != std::string_view::npos;
    return isFunctionKey(event.code) ||
           (event.modifiers.ctrl && !event.modifiers.alt && event.code <= '~' && !editsText);
}

} // namespace

Shell::Shell(const std::optional<std::filesystem::path>& file)
    : m_editor(starterPack()), m_savedPreferences(loadOwnPreferences()), m_preferences(m_savedPreferences),
      m_session(m_editor, *this, m_preferences, inUserFolder(UserFolder::State, "recovery")),
      m_docks(m_preferences, m_editor.actions()), m_canvas(*this), m_levels(m_editor) {
    m_editor.clipboard() = {.read = [] { return ui::context().clipboard.read(); },
                            .write = [](const std::string& text) { return ui::context().clipboard.write(text); }};
    ActionRegistry& actions = m_editor.actions();
    addFileActions(*this);
    addEditingActions(actions);
    addDialogActions(*this);
    actions.add({.id = "file.quit", .label = "Quit", .menu = "File/last", .shortcut = "Ctrl+Q", .run = [this](Editor&) {
                     quit();
                 }});
    addFeatures(*this);
    actions.setBindings(m_preferences.shortcuts);
    m_savedPreferences = m_preferences;

    if (file)
        openAnyFile(*this, *file, PictureUse::OpenPack);
    offerRecovery(*this);
}

Shell::~Shell() {
    m_dialogs = {};
    while (!m_parts.empty())
        m_parts.pop_back();
    saveOwnPreferences();
}

void Shell::frame(const std::vector<InputEvent>& events, double seconds, bool shown) {
    for (const InputEvent& event : events)
        handle(event);
    for (const auto& work : m_frameWork)
        work(seconds);

    ui::context().pictures.beginFrame(shown);
    drawPanels(events);
    if (m_afterField)
        std::exchange(m_afterField, nullptr)();
    m_dialogs.draw(events.empty());
    gui::dimAtOnce();
    if (m_dialogs.hasWaiting())
        requestFrame(0);

    const ImGuiID wasActive = std::exchange(m_activeItem, gui::activeItem());
    if (wasActive != 0 ? wasActive != m_activeItem : m_activeItem == 0)
        m_editor.document().endMerge();
    const View view = {gui::openPopupCount(), m_dialogs.title(), m_canvas.view().viewport.bottom};
    if (std::exchange(m_view, view) != view)
        ++ui::context().viewChanges;
}

bool Shell::upkeep(double now) {
    m_session.keepSafe(now);
    const bool news = m_dialogs.empty() && m_session.followFile();
    // A field that is being typed in would write its own text back over what was reloaded.
    if (news && ImGui::GetIO().WantTextInput)
        gui::releaseActiveItem();
    if (m_activeItem == 0)
        saveOwnPreferences();
    return m_wakeOwed.exchange(false) || news || m_editor.hasNotices();
}

void Shell::openDialog(Dialog dialog) {
    m_editor.finishGesture();
    m_dialogs.open(std::move(dialog));
}

void Shell::requestFrame(double afterSeconds) {
    ui::context().requestFrame(afterSeconds);
}

void Shell::wake(bool urgent) {
    // A frame for each slice would take the cores from the work.
    const auto now = std::chrono::steady_clock::now();
    m_wakeOwed = !urgent && now - m_wokenAt.load() < std::chrono::milliseconds(50);
    if (m_wakeOwed)
        return;
    m_wokenAt = now;
    m_woken = true;
    wakeMainLoop();
}

void Shell::ask(Question question) {
    openDialog(questionDialog(std::move(question)));
}

void Shell::chooseFile(FileRequest request) {
    showFileDialog(*this, std::move(request));
}

Preferences Shell::loadOwnPreferences() {
    const std::optional<std::filesystem::path> file = inUserFolder(UserFolder::Config, "editor.json");
    const Result<Preferences> loaded = file ? loadPreferences(*file) : Preferences();
    m_editor.report(loaded);
    return loaded.value_or(Preferences());
}

void Shell::saveOwnPreferences() {
    m_preferences.shortcuts = m_editor.actions().bindings();
    if (m_preferences == m_savedPreferences)
        return;
    m_savedPreferences = m_preferences;
    const std::optional<std::filesystem::path> file = inUserFolder(UserFolder::Config, "editor.json");
    const Result<> saved = file ? savePreferences(*file, m_preferences) : fail("There is no home folder");
    if (!saved && !std::exchange(m_toldOfPreferences, true))
        m_editor.report<void>(fail("The editor's settings will not be remembered. {}", saved.error().message));
}

bool Shell::keyboardTaken() const {
    return !m_dialogs.empty() || ImGui::GetIO().WantTextInput;
}

void Shell::leaveField(std::function<void()> then) {
    if (!ImGui::GetIO().WantTextInput)
        return then();
    gui::releaseActiveItem();
    m_afterField = std::move(then);
}

void Shell::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Key) {
        handleKey(event);
    } else if (event.kind == InputEvent::Kind::Close) {
        m_dialogs.dismissTop();
        leaveField([this] { quit(); });
    } else if (event.kind == InputEvent::Kind::Drop && !event.paths.empty()) {
        if (m_dialogs.empty())
            leaveField([this, path = event.paths[0]] { openAnyFile(*this, path, PictureUse::AddLevel); });
        else
            m_editor.notify("Close the dialog, then drop the file again.");
    }
}

const Action* Shell::actionFor(const KeyShortcuts& shortcuts, bool shift) const {
    // A shortcut that names Shift and this very key leaves no doubt.
    const auto [first, second] =
        shift ? std::tie(shortcuts.marked, shortcuts.typed) : std::tie(shortcuts.typed, shortcuts.marked);
    for (const std::string& shortcut : {first, second}) {
        if (const Action* action = shortcut.empty() ? nullptr : m_editor.actions().boundTo(shortcut, m_editor))
            return action;
    }
    return nullptr;
}

void Shell::handleKey(const InputEvent& event) {
    if (!event.down) {
        m_heldKeys.erase(keyName(event.code));
        return;
    }
    if (!event.modifiers.ctrl && !event.altGr)
        m_heldKeys.insert(keyName(event.code));
    const KeyShortcuts shortcuts = shortcutsOf(event);
    const std::string& shortcut = shortcuts.typed;
    if (shortcut.empty())
        return;
    if (m_capture) {
        std::exchange(m_capture, nullptr)(shortcut == "Escape" ? "" : shortcut);
        return;
    }
    if (shortcut == "Escape" && (event.repeat || handleEscape()))
        return;
    if (!m_dialogs.empty() || (ImGui::GetIO().WantTextInput && !passesTextField(event)))
        return;
    const Action* action = actionFor(shortcuts, event.modifiers.shift);
    if (action == nullptr || (event.repeat && !action->repeats))
        return;
    gui::closePopupsAbove(0);
    leaveField([this, action] { m_editor.run(action->id); });
}

bool Shell::handleEscape() {
    if (gui::openPopupCount() > m_dialogs.shownCount())
        gui::closePopupsAbove(gui::openPopupCount() - 1);
    else if (!m_dialogs.empty())
        m_dialogs.dismissTop();
    else if (ImGui::GetIO().WantTextInput)
        gui::releaseActiveItem(); // Before the field sees the key, and takes back what was typed.
    else if (m_editor.gestureActive())
        m_editor.cancelGesture();
    else
        return m_levels.cancelDrag();
    return true;
}

void Shell::quit() {
    m_session.close([this] { m_closed = true; });
}

void Shell::drawPanels(const std::vector<InputEvent>& events) {
    const std::string caption = m_session.name() + (m_editor.document().modified() ? " · edited" : "");
    const float menuHeight = drawMenuBar(m_editor, caption, [this] { drawRecentFiles(); });
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    float heightNeeded = 0;
    for (const Strip& strip : viewOf(m_editor.mode()).strips)
        heightNeeded = std::max(heightNeeded, ui::px(strip.roomNeeded));
    const WindowLayout layout = m_docks.layOut({0, menuHeight, screen.x, screen.y}, heightNeeded);

    drawToolbar(m_editor, layout.toolbar);
    // Before the list, so that a number which a click on another level ends still goes to its own.
    m_docks.drawTabs(Dock::Right, layout.right);
    if (layout.levels.width() > 0)
        m_levels.draw(layout.levels);
    m_docks.drawTabs(Dock::Bottom, layout.bottom);

    Box canvas = layout.center;
    canvas.top += ui::px(38);
    drawOptionsBar(m_editor, {canvas.left, layout.center.top, canvas.right, canvas.top});
    const Mode mode = m_editor.mode();
    const std::vector<Strip>& strips = viewOf(mode).strips;
    // A strip's button may end the mode.
    for (std::size_t index = 0; index < strips.size() && m_editor.mode() == mode; ++index) {
        const float height = strips[index].height();
        if (height <= 0)
            continue;
        beginPanel(fmt::format("strip {} {}", static_cast<int>(mode), index).c_str(),
                   {canvas.left, canvas.bottom - height, canvas.right, canvas.bottom}, {ui::px(12), ui::px(8)});
        strips[index].draw();
        ImGui::End();
        canvas.bottom -= height;
    }
    m_canvas.draw(canvas, events);
    drawStatusLine(m_editor, canvasOwner().previewLevel(), layout.status);
    m_docks.drawSplitters(layout);

    m_toasts.follow(m_editor.document().revision());
    for (Notice& notice : m_editor.takeNotices())
        m_toasts.add(std::move(notice));
    // In a game they keep clear of the paddle.
    m_toasts.draw(canvas, m_editor.mode() == Mode::Playing);
}

void Shell::drawRecentFiles() {
    if (m_preferences.recentFiles.empty())
        ui::text("None yet", ui::colors::faint);
    const std::vector<std::string> files = m_preferences.recentFiles;
    for (int index = 0; index < std::ssize(files); ++index) {
        const std::filesystem::path path = files[index];
        ImGui::PushID(index);
        const bool chosen = ImGui::Selectable("##file", false, 0, {ui::px(420), 0});
        ImGui::PopID();
        ui::rowText(path.filename().string(), path.parent_path().string());
        if (chosen)
            m_session.open(path);
    }
}

} // namespace brickyard
