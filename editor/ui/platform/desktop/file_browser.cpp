#include "editor/ui/platform/file_dialog.hpp"

#include "core/platform/folders.hpp"
#include "editor/ui/dialogs/dialogs.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace brickyard {
namespace {

namespace fs = std::filesystem;

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

class FileBrowser {
public:
    FileBrowser(FileRequest request, const Preferences& preferences)
        : m_request(std::move(request)), m_name(m_request.start.filename().string()),
          m_type(typeOf(m_request.start).value_or(0)) {
        addPlace(icon::home, "Home", homeFolder());
        if (const std::optional<fs::path> data = userFolder(UserFolder::Data))
            m_places.push_back({icon::play, "The player's packs", *data / "packs"});
        if (!m_request.writes) {
            addPlace(icon::folder, "Shipped packs", dataPath("levels"));
            addPlace(icon::folder, "LBreakout sets", "/usr/share/games/lbreakouthd/levels");
        }
        m_placeCount = m_places.size();
        for (const fs::path recent : preferences.recentFiles)
            addPlace(icon::history, recent.filename().string(), recent);
        enter(isFolder(m_request.start.parent_path()) ? m_request.start.parent_path() : "/");
    }

    bool draw() {
        const float listHeight = ImGui::GetContentRegionAvail().y - ui::px(104);
        drawPlaces({ui::px(190), listHeight});
        ImGui::SameLine();
        ImGui::BeginGroup();
        drawFolderLine();
        drawEntries({0, listHeight - ImGui::GetFrameHeightWithSpacing()});
        ImGui::EndGroup();
        drawNameLine();

        const std::string message =
            m_replacing ? fmt::format("{} is already there. Replace it?", m_replacing->filename().string()) : m_problem;
        ui::drawText(ImGui::GetCursorScreenPos(), message, ui::colors::warning, ImGui::GetContentRegionAvail().x);
        ImGui::NewLine();
        const int pressed = m_replacing ? drawReplaceButtons() : ui::dialogButtons({m_request.verb, "Cancel"});
        if (pressed == 0)
            accept();
        if (m_chosen)
            m_request.chosen(*m_chosen);
        return !m_chosen && pressed != 1;
    }

private:
    struct Place {
        const char* icon;
        std::string label;
        fs::path path;
    };
    struct Entry {
        bool isFile;
        std::string name;

        bool operator<(const Entry& other) const { return std::tie(isFile, name) < std::tie(other.isFile, other.name); }
    };

    void addPlace(const char* symbol, std::string label, const fs::path& path) {
        if (isThere(path))
            m_places.push_back({symbol, std::move(label), path});
    }

    std::optional<int> typeOf(const fs::path& path) const {
        for (int type = 0; type < std::ssize(m_request.types); ++type) {
            if (equalsIgnoringCase(path.extension().string(), m_request.types[type].extension))
                return type;
        }
        return std::nullopt;
    }

    void enter(const fs::path& folder) {
        std::error_code error;
        m_folder = fs::weakly_canonical(folder, error);
        if (error)
            m_folder = folder;
        m_entries.clear();
        for (fs::directory_iterator each(m_folder, error); !error && each != fs::directory_iterator();
             each.increment(error)) {
            const Entry entry = {!isFolder(each->path()), each->path().filename().string()};
            if (!entry.name.starts_with('.') && (!entry.isFile || m_request.types.empty() || typeOf(entry.name)))
                m_entries.push_back(entry);
        }
        std::sort(m_entries.begin(), m_entries.end());
        m_problem = error ? "This folder cannot be read: " + error.message() : "";
        m_replacing.reset();
        m_focusesName = m_scrollsToTop = true;
    }

    fs::path typedPath() const {
        const std::string name(trimmed(m_name));
        if (name == "~" || name.starts_with("~/"))
            return homeFolder().string() + name.substr(1);
        return m_folder / name;
    }

    Result<> allows(const fs::path& path) const { return m_request.allows ? m_request.allows(path) : Result<>(); }

    /// The name for the type that was just chosen.
    void renameFrom(const FileRequest::Type& old) {
        const FileRequest::Type& type = m_request.types[m_type];
        const bool wasOffered = m_name == old.name;
        m_name = fs::path(m_name).replace_extension(type.extension).string();
        if (!type.name.empty() && (wasOffered || !allows(typedPath())))
            m_name = fs::path(m_name).replace_filename(type.name).string();
        m_problem.clear();
        m_replacing.reset();
    }

    void accept() {
        fs::path path = typedPath();
        if (isFolder(path)) {
            enter(path);
            const bool typeHasName = m_request.writes && !m_request.types[m_type].name.empty();
            m_name = typeHasName ? m_request.types[m_type].name : m_request.start.filename().string();
            return;
        }
        if (m_request.writes && !typeOf(path))
            path += m_request.types[m_type].extension;
        if (const Result<> allowed = allows(path); !allowed)
            m_problem = allowed.error().message;
        else if (!isFolder(path.parent_path()))
            m_problem = fmt::format("There is no folder {}.", path.parent_path().string());
        else if (!m_request.writes && !isThere(path))
            m_problem = fmt::format("There is no file {}.", path.string());
        else if (m_request.writes && isThere(path))
            m_replacing = path;
        else
            m_chosen = path;
        m_focusesName = !m_replacing;
    }

    /// Enter keeps the file, so that pressing it twice destroys nothing.
    int drawReplaceButtons() {
        const int pressed = ui::dialogButtons({"Keep It", "Replace"});
        if (pressed == 1)
            m_chosen = m_replacing;
        if (pressed >= 0) {
            m_replacing.reset();
            m_focusesName = true;
        }
        return -1;
    }

    void drawIconRow(const char* symbol, const std::string& label, Color tint) const {
        const ImVec2 at = ImGui::GetItemRectMin();
        ui::drawText({at.x + ui::px(6), at.y + ui::px(5)}, symbol, tint);
        ui::rowText(label, "", ui::colors::text, ui::px(24));
    }

    void drawPlaces(ImVec2 size) {
        gui::beginChild("places", size);
        for (std::size_t index = 0; index < m_places.size(); ++index) {
            const Place& place = m_places[index];
            if (index == m_placeCount)
                ui::heading("Recent");
            const bool clicked = ui::listRow(static_cast<int>(index), place.path == m_folder, ui::px(26));
            ui::tooltip(place.path.string());
            drawIconRow(place.icon, place.label, ui::colors::faint);
            if (clicked && index < m_placeCount) {
                std::error_code ignored;
                fs::create_directories(place.path, ignored);
                enter(place.path);
            } else if (clicked) {
                enter(place.path.parent_path());
                m_name = place.label;
                if (!m_request.writes)
                    accept();
            }
        }
        ImGui::EndChild();
    }

    void drawFolderLine() {
        if (ui::iconButton(icon::up, "The folder above"))
            enter(m_folder.parent_path());
        if (m_request.writes) {
            ImGui::SameLine(0, ui::px(2));
            if (ui::iconButton(icon::newFolder, "Make a folder with the name typed below"))
                makeFolder();
        }
        ImGui::SameLine();
        const ImVec2 at = ImGui::GetCursorScreenPos();
        // The end of a long path says more than its start.
        const std::string path = m_folder.string();
        std::string_view tail = path;
        while (ui::textWidth(tail) > ImGui::GetContentRegionAvail().x - ui::px(16) &&
               tail.find('/', 1) != std::string_view::npos)
            tail.remove_prefix(tail.find('/', 1));
        ui::drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, (tail == path ? "" : "…") + std::string(tail),
                     ui::colors::text, ImGui::GetContentRegionAvail().x);
        ImGui::NewLine();
    }

    void makeFolder() {
        if (trimmed(m_name).empty() || typeOf(typedPath())) {
            m_problem = "Type the new folder's name first.";
            return;
        }
        std::error_code error;
        fs::create_directories(typedPath(), error);
        if (error)
            m_problem = "The folder cannot be made: " + error.message();
        else
            accept();
    }

    void drawEntries(ImVec2 size) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::packed(ui::colors::window, 0.6F));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::px(4), ui::px(4)});
        gui::beginChild("entries", size, true);
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        if (std::exchange(m_scrollsToTop, false))
            ImGui::SetScrollY(0);
        std::optional<Entry> clicked;
        ui::visibleRows(static_cast<int>(m_entries.size()), ui::px(26), [&](int row) {
            const Entry& entry = m_entries[row];
            ui::listRow(row, entry.name == m_name, ui::px(26));
            if (ImGui::IsItemClicked())
                clicked = entry;
            drawIconRow(entry.isFile ? icon::file : icon::folder, entry.name,
                        entry.isFile ? ui::colors::faint : ui::colors::accent);
        });
        ImGui::EndChild();
        if (!clicked)
            return;
        // The second half of a double click on a folder lands on whatever is in that folder.
        const bool again = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (clicked->isFile && again && clicked->name == m_name) {
            accept();
        } else if (clicked->isFile && !again) {
            m_name = clicked->name;
            m_replacing.reset();
        } else if (!again) {
            enter(m_folder / clicked->name);
        }
    }

    void drawNameLine() {
        const bool choosesType = m_request.writes && m_request.types.size() > 1;
        if (!ImGui::IsAnyMouseDown() && std::exchange(m_focusesName, false))
            gui::focusNextField();
        ImGui::SetNextItemWidth(choosesType ? -ui::px(308) : -FLT_MIN);
        if (ui::textField("name", m_name, "A name, or a whole path")) {
            m_problem.clear();
            m_replacing.reset();
            m_type = typeOf(m_name).value_or(m_type);
        }
        if (!choosesType)
            return;
        std::vector<std::string_view> labels;
        for (const FileRequest::Type& type : m_request.types)
            labels.emplace_back(type.label);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ui::px(300));
        if (const int old = m_type; ui::segmented("type", m_type, labels) && typeOf(m_name))
            renameFrom(m_request.types[old]);
    }

    FileRequest m_request;
    std::string m_name;
    int m_type;
    std::vector<Place> m_places; ///< Folders, then recent files.
    std::size_t m_placeCount = 0;
    fs::path m_folder;
    std::vector<Entry> m_entries;
    std::string m_problem;
    std::optional<fs::path> m_replacing;
    std::optional<fs::path> m_chosen;
    bool m_focusesName = true;
    bool m_scrollsToTop = false;
};

} // namespace

void showFileDialog(Workbench& workbench, FileRequest request) {
    std::string title = request.title;
    workbench.openDialog({.title = std::move(title),
                          .size = {760, 540},
                          .draw = drawnBy<FileBrowser>(std::move(request), workbench.preferences())});
}

} // namespace brickyard
