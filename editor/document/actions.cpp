#include "editor/document/actions.hpp"

#include "core/base/text.hpp"
#include "editor/document/editor.hpp"

#include <algorithm>
#include <cassert>

namespace brickyard {
namespace {

std::string initialsOf(std::string_view text) {
    std::string initials;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at == 0 || text[at - 1] == ' ')
            initials += text[at];
    }
    return initials;
}

/// Lower is better.
std::optional<int> matchRank(const Action& action, const std::string& query) {
    const std::string& label = action.label;
    if (equalsIgnoringCase(label, query) || equalsIgnoringCase(label, query + "…"))
        return 0;
    if (equalsIgnoringCase(label.substr(0, query.size()), query))
        return 1;
    if (matchesFilter(label, query))
        return 2;
    if (equalsIgnoringCase(initialsOf(label).substr(0, query.size()), query))
        return 3;
    if (matchesFilter(action.menu + " " + label + " " + action.help, query))
        return 4;
    return std::nullopt;
}

} // namespace

void ActionRegistry::add(Action action) {
    assert(
        std::none_of(m_actions.begin(), m_actions.end(), [&](const Action& other) { return other.id == action.id; }));
    m_actions.push_back(std::move(action));
}

void ActionRegistry::addToggle(Action action, bool& on) {
    action.checked = [&on](const Editor&) { return on; };
    action.run = [&on](Editor&) { on = !on; };
    add(std::move(action));
}

const Action& ActionRegistry::get(std::string_view id) const {
    const auto found =
        std::find_if(m_actions.begin(), m_actions.end(), [id](const Action& action) { return action.id == id; });
    assert(found != m_actions.end());
    return *found;
}

bool ActionRegistry::run(std::string_view id, Editor& editor) const {
    const Action& action = get(id);
    if (!action.isEnabled(editor))
        return false;
    editor.finishGesture();
    // The end of a gesture may have put down the piece that the action is for.
    if (!action.isEnabled(editor))
        return false;
    action.run(editor);
    return true;
}

const Action* ActionRegistry::boundTo(std::string_view shortcut, const Editor& editor) const {
    const auto lastEnabled = [&](auto hasKeys) -> const Action* {
        const auto found = std::find_if(m_actions.rbegin(), m_actions.rend(), [&](const Action& action) {
            return hasKeys(action) && action.isEnabled(editor);
        });
        return found != m_actions.rend() ? &*found : nullptr;
    };
    if (const Action* action = lastEnabled([&](const Action& each) { return shortcutOf(each) == shortcut; }))
        return action;
    return lastEnabled(
        [&](const Action& each) { return each.otherShortcut == shortcut && !m_bindings.contains(each.id); });
}

const std::string& ActionRegistry::shortcutOf(const Action& action) const {
    const auto own = m_bindings.find(action.id);
    return own != m_bindings.end() ? own->second : action.shortcut;
}

std::vector<const Action*> ActionRegistry::rebind(std::string_view id, const std::string& shortcut) {
    const Action& action = get(id);
    std::vector<const Action*> losers;
    for (const Action& other : m_actions) {
        const bool sharedByDesign = other.shortcut == shortcut && action.shortcut == shortcut;
        if (other.id != id && !shortcut.empty() && shortcutOf(other) == shortcut && !sharedByDesign) {
            m_bindings[other.id] = "";
            losers.push_back(&other);
        }
    }
    if (shortcut == action.shortcut)
        m_bindings.erase(action.id);
    else
        m_bindings[action.id] = shortcut;
    return losers;
}

std::vector<const Action*> ActionRegistry::search(std::string_view query) const {
    const std::string wanted(query);
    std::multimap<std::pair<int, std::ptrdiff_t>, const Action*> ranked;
    for (const Action& action : m_actions) {
        const auto* menu = std::find_if(std::begin(menuNames), std::end(menuNames),
                                        [&](const char* name) { return action.menu.starts_with(name); });
        if (const std::optional<int> rank = matchRank(action, wanted))
            ranked.emplace(std::pair(*rank, menu - std::begin(menuNames)), &action);
    }
    std::vector<const Action*> found;
    for (const auto& entry : ranked)
        found.push_back(entry.second);
    return found;
}

} // namespace brickyard
