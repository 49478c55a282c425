#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace brickyard {

class Editor;

inline constexpr const char* menuNames[] = {"File",  "Edit", "Select", "Tools", "Level",
                                            "Piece", "Play", "View",   "Help"};

/// Something that the designer can do. Menus, the toolbar, tooltips, the command palette and the keys all read this.
struct Action {
    std::string id; ///< Stays the same when the label changes, since rebound shortcuts are stored under it.
    std::string label;
    /// One of `menuNames`. After a slash comes the name of a section,
    /// and a line separates sections: "Edit/clipboard". Empty for an action that only the palette lists.
    std::string menu;
    /// Modifiers in the order Ctrl, Alt, Shift, then the character or the key: "Ctrl+Shift+P", "Ctrl++", "F5", "Left".
    /// Actions may share one if they are enabled at different times; the one added last goes first.
    std::string shortcut;
    std::string otherShortcut;
    std::string icon;
    std::string help;
    bool repeats = false;                       ///< While its key is held.
    std::function<bool(const Editor&)> enabled; ///< Absent: always.
    std::function<bool(const Editor&)> checked; ///< Only for what is on or off.
    std::function<void(Editor&)> run;

    bool isEnabled(const Editor& editor) const { return !enabled || enabled(editor); }
    bool isChecked(const Editor& editor) const { return checked && checked(editor); }
};

class ActionRegistry {
public:
    void add(Action action);
    /// One that switches `on`, which must outlive it.
    void addToggle(Action action, bool& on);
    /// In the order added. References stay valid.
    const std::deque<Action>& all() const { return m_actions; }
    /// The id must be there.
    const Action& get(std::string_view id) const;

    /// Ends any gesture first. False if the action is disabled.
    bool run(std::string_view id, Editor& editor) const;
    /// The enabled action that these keys run now, if any.
    const Action* boundTo(std::string_view shortcut, const Editor& editor) const;

    /// The designer's own, or else the default. Empty if it has none.
    const std::string& shortcutOf(const Action& action) const;
    const std::string& shortcutOf(std::string_view id) const { return shortcutOf(get(id)); }
    /// Takes the shortcut from the actions that had it, and returns them. An empty one unbinds.
    std::vector<const Action*> rebind(std::string_view id, const std::string& shortcut);
    /// The shortcuts that differ from the defaults, by id.
    using Bindings = std::map<std::string, std::string, std::less<>>;
    const Bindings& bindings() const { return m_bindings; }
    void setBindings(Bindings bindings) { m_bindings = std::move(bindings); }

    /// Those whose label or menu matches the words, or their initials, best first.
    std::vector<const Action*> search(std::string_view query) const;

private:
    std::deque<Action> m_actions;
    Bindings m_bindings;
};

} // namespace brickyard
