#include "editor/ui/features.hpp"

#include "editor/document/rules/rule_sheet.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace brickyard {
namespace {

constexpr const char* dropWeightsTitle = "Drop weights";

std::string ruleValueText(const RuleInfo& rule, double value) {
    if (rule.type == RuleType::Choice)
        return std::string(rule.choices[static_cast<int>(value)]);
    if (rule.type == RuleType::Toggle)
        return value != 0 ? "on" : "off";
    return fmt::format("{:.7g}", value);
}

/// Drags in steps of `decimals` places. At rest it shows just the places that the value has.
bool dragNumber(double& value, double min, double max, int decimals, double perPixel, bool active) {
    decimals = active ? decimals : 0;
    constexpr std::array<const char*, 5> formats = {"%.0f", "%.1f", "%.2f", "%.3f", "%.4f"};
    while (decimals < 4 && std::abs(std::remainder(value * std::pow(10, decimals), 1)) > 1e-6)
        ++decimals;
    return ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(perPixel) / ui::px(1), &min,
                             &max, formats[decimals]);
}

bool ruleField(const RuleInfo& rule, double& value, double preset, bool active) {
    if (rule.type == RuleType::Toggle) {
        bool on = value != 0;
        const bool changed = ImGui::Checkbox("##value", &on);
        value = on ? 1 : 0;
        return changed;
    }
    if (rule.type == RuleType::Choice) {
        int index = static_cast<int>(value);
        const bool changed = ui::combo("value", index, rule.choices);
        value = index;
        return changed;
    }
    // Ranges are far wider than any usual value, so the preset sets the pace of a drag.
    const double scale = rule.max <= 4 ? 1 : std::max(preset, 10.0);
    const int decimals =
        rule.type == RuleType::Integer || scale >= 20 ? 0 : (scale <= 1 || (preset > 0 && preset < 1) ? 2 : 1);
    return dragNumber(value, rule.min, rule.max, decimals, scale / 200, active);
}

class RulesTab final {
public:
    explicit RulesTab(Editor& editor) : m_editor(editor) {}

    void draw() {
        constexpr std::array<std::string_view, 2> scopeNames = {"whole pack", "this level"};
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        ui::enumChoice("scope", m_scope, scopeNames, ui::segmented);

        RuleSheet sheet(m_editor.document(), m_scope);
        drawPreset(sheet);
        drawFilter(sheet);
        if (gui::beginChild("rules"))
            drawGroups(sheet);
        ImGui::EndChild();
    }

    void focusFilter() { m_focusFilter = true; }

private:
    static float buttonRoom() { return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x; }

    void drawPreset(RuleSheet& sheet) {
        const bool ofLevel = m_scope == RuleScope::Level;
        const std::string inherited = fmt::format("pack's ({})", nameOf(presetOf(m_editor.pack().rules), presetNames));
        std::vector<std::string_view> names(presetNames.begin(), presetNames.end());
        if (ofLevel)
            names.emplace_back(inherited);
        int index = ofLevel && !sheet.overrides().preset ? presetNames.size() : static_cast<int>(sheet.preset());
        ui::formRow("Rule set", "Where every value below starts. Your own changes stay when you choose another.");
        if (ui::combo("preset", index, names)) {
            const bool inherits = index == static_cast<int>(presetNames.size());
            m_editor.report(sheet.setPreset(inherits ? std::nullopt : std::optional(static_cast<Preset>(index))));
        }
    }

    void drawFilter(RuleSheet& sheet) {
        if (std::exchange(m_focusFilter, false))
            gui::focusNextField();
        ImGui::SetNextItemWidth(-2 * buttonRoom());
        ui::textField("filter", m_filter, "Find a rule");
        // By itself, Tab does not enter the list, which is a window of its own.
        m_focusValue = ImGui::IsItemActive() && ui::pressedHere(ImGuiKey_Tab);
        ImGui::SameLine();
        if (ui::iconButton(icon::tune, "Show only what differs from the rule set", m_onlyChanged))
            m_onlyChanged = !m_onlyChanged;
        ImGui::SameLine();
        ImGui::BeginDisabled(sheet.overrideCount() == 0);
        if (ui::iconButton(icon::reset,
                           m_scope == RuleScope::Pack ? "Reset all the pack's rules" : "Reset all this level's rules"))
            m_editor.report(sheet.resetAll());
        ImGui::EndDisabled();
    }

    /// False if the group is folded. A filter unfolds all.
    bool openGroup(const std::string& title, bool changed) {
        m_anyShown = true;
        if (!m_filter.empty() || m_onlyChanged) {
            ui::heading(title);
            return true;
        }
        ImGui::PushID(title.c_str());
        if (ui::listRow(0, false, ImGui::GetFrameHeight()) && m_folded.erase(title) == 0)
            m_folded.insert(title);
        ImGui::PopID();
        const bool open = !m_folded.contains(title);
        const ImVec2 at = ImGui::GetItemRectMin();
        const float top = at.y + ImGui::GetStyle().FramePadding.y;
        const ui::FaceScope face(ui::Face::Strong);
        ui::drawText({at.x, top}, title);
        ui::drawText({ImGui::GetItemRectMax().x - ui::px(21), top}, open ? icon::expand : icon::right,
                     ui::colors::faint);
        if (changed) {
            const ImVec2 dot = {at.x + ui::textWidth(title) + ui::px(10), at.y + ImGui::GetFrameHeight() / 2};
            ImGui::GetWindowDrawList()->AddCircleFilled(dot, ui::px(3), ui::packed(ui::colors::accent));
        }
        return open;
    }

    void drawGroups(RuleSheet& sheet) {
        const std::span<const RuleInfo> table = ruleTable();
        m_anyShown = false;
        for (RuleId next = 0; next < static_cast<RuleId>(table.size());) {
            const std::string& group = table[next].group;
            const bool hasDropChance = table[next].key.starts_with("drops.");
            std::vector<RuleId> shown;
            bool anyChanged = false;
            for (; next < static_cast<RuleId>(table.size()) && table[next].group == group; ++next) {
                const RuleState state = sheet.state(next);
                const bool changed = state.overridden || state.overriddenElsewhere;
                anyChanged = anyChanged || changed;
                // A row that is being dragged through its preset's value must not vanish.
                if (matchesFilter(table[next], m_filter) && (changed || !m_onlyChanged || next == m_activeRule))
                    shown.push_back(next);
            }
            if (!shown.empty() && openGroup(group, anyChanged)) {
                for (const RuleId id : shown)
                    drawRule(sheet, id);
            }
            if (hasDropChance)
                drawDropWeights(sheet);
        }
        if (!ImGui::IsAnyItemActive())
            m_activeRule = -1;
        if (!m_anyShown)
            ui::wrapped(m_filter.empty() ? "Every rule is as the rule set has it." : "No rule matches.",
                        ui::colors::faint);
    }

    /// One line of the sheet. The label gets most of it, since labels are long and numbers short.
    struct Row {
        RuleId id = 0;
        std::string_view label;
        std::string help;
        float fieldWidth = ui::px(72);
        bool overridden = false;
        std::string resetTo;
    };

    /// True if its reset button was pressed.
    bool drawRow(const Row& row, const std::function<void()>& field) {
        const float room = ImGui::GetContentRegionAvail().x - buttonRoom();
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float labelWidth = std::max(1.0F, room - row.fieldWidth);
        ui::drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, row.label,
                     row.overridden ? ui::colors::text : ui::colors::faint, labelWidth - ui::px(4));
        ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
        ui::tooltip(row.label, row.help);
        ImGui::SameLine(0, 0);

        if (std::exchange(m_focusValue, false))
            gui::focusNextField();
        ImGui::SetNextItemWidth(row.fieldWidth);
        ImGui::PushStyleColor(ImGuiCol_FrameBg, ui::vec4(row.overridden ? ui::colors::accentSoft : ui::colors::field));
        field();
        ImGui::PopStyleColor();
        if (ImGui::IsItemActive())
            m_activeRule = row.id;
        else
            ui::tooltip(row.label, row.help);
        if (ImGui::IsItemDeactivated())
            m_editor.document().endMerge();
        if (!row.overridden)
            return false;
        moveToButton();
        return ui::iconButton(icon::reset, "Reset to " + row.resetTo);
    }

    static void moveToButton() {
        ImGui::SameLine();
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
    }

    void drawRule(RuleSheet& sheet, RuleId id) {
        const RuleInfo& rule = ruleTable()[id];
        const RuleState state = sheet.state(id);
        const bool drags = rule.type == RuleType::Number || rule.type == RuleType::Integer;
        Row row = {.id = id,
                   .label = rule.label,
                   .overridden = state.overridden,
                   .resetTo = ruleValueText(rule, state.inherited)};
        row.help = fmt::format("{}\n\n{} is {} in {}.{}", rule.help, rule.key, ruleValueText(rule, state.preset),
                               nameOf(sheet.preset(), presetNames), drags ? "\nDrag, or double-click to type." : "");
        if (rule.type == RuleType::Choice)
            row.fieldWidth = ui::px(104);
        const auto field = [&] {
            if (double value = state.value; ruleField(rule, value, state.preset, m_activeRule == id))
                m_editor.report(sheet.set(id, value, drags ? Merge::Yes : Merge::No));
        };

        ImGui::PushID(id);
        if (drawRow(row, field))
            m_editor.report(sheet.reset(id));
        if (state.overriddenElsewhere && !state.overridden) {
            const bool ofPack = m_scope == RuleScope::Pack;
            moveToButton();
            if (ui::iconButton(icon::info, ofPack ? "This level has a value of its own. Show it"
                                                  : "The pack changes it. Show that"))
                m_scope = ofPack ? RuleScope::Level : RuleScope::Pack;
        }
        ImGui::PopID();
        if (rule.key == "lives")
            drawLivesNote(state.value);
    }

    void drawLivesNote(double shown) const {
        const int lives = livesOfRun(m_editor.pack());
        if (lives == shown)
            return;
        const ui::FaceScope face(ui::Face::Small);
        ui::wrapped(fmt::format("Lives carry on from the first level, so findings and play-tests have {}.{}", lives,
                                m_scope == RuleScope::Level ? " This counts only for a game that starts here." : ""),
                    ui::colors::warning);
    }

    void drawDropWeights(RuleSheet& sheet) {
        const bool overridden = sheet.overrides().dropWeights.has_value();
        std::vector<PowerUp> shown;
        for (const PowerUpInfo& info : powerUps) {
            const bool differs = sheet.dropWeights()[info.id] != presetRules(sheet.preset()).dropWeights[info.id];
            if (matchesFilter(fmt::format("{} drops.weights.{} {}", dropWeightsTitle, info.name, info.label),
                              m_filter) &&
                (differs || !m_onlyChanged || m_activeRule == weightRowId(info.id)))
                shown.push_back(info.id);
        }
        if (shown.empty() || !openGroup(dropWeightsTitle, overridden))
            return;
        const auto& weights = sheet.dropWeights().values;
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (const PowerUp powerUp : shown) {
            double weight = sheet.dropWeights()[powerUp];
            const double inherited = sheet.inheritedDropWeights()[powerUp];
            Row row = {.id = weightRowId(powerUp),
                       .label = infoOf(powerUp).label,
                       .overridden = weight != inherited,
                       .resetTo = fmt::format("{:g}", inherited)};
            row.help = fmt::format("{}\n\n{:.0f}% of the drops that fall by chance.", infoOf(powerUp).help,
                                   total > 0 ? 100 * weight / total : 0);
            const auto field = [&] {
                if (dragNumber(weight, 0, maxDropWeight, 1, 0.03, m_activeRule == row.id))
                    m_editor.report(sheet.setDropWeight(powerUp, weight, Merge::Yes));
            };
            ImGui::PushID(row.id);
            if (drawRow(row, field))
                m_editor.report(sheet.setDropWeight(powerUp, inherited));
            ImGui::PopID();
        }
    }

    /// The weights' rows are numbered on from the rules'.
    static RuleId weightRowId(PowerUp powerUp) {
        return static_cast<RuleId>(ruleTable().size()) + static_cast<int>(powerUp);
    }

    Editor& m_editor;
    RuleScope m_scope = RuleScope::Pack;
    std::string m_filter;
    std::set<std::string> m_folded = {dropWeightsTitle, "Power-ups"}; ///< Long, and seldom needed.
    bool m_focusFilter = false;
    bool m_focusValue = false;
    bool m_onlyChanged = false;
    bool m_anyShown = false;
    RuleId m_activeRule = -1;
};

} // namespace

void addRulesTab(Workbench& workbench) {
    RulesTab& tab = workbench.make<RulesTab>(workbench.editor());
    workbench.addTab(Dock::Right, {.title = "Rules", .draw = [&tab] { tab.draw(); }});
    workbench.editor().actions().add({.id = "rules.find",
                                      .label = "Find a Rule",
                                      .menu = "Level/rules",
                                      .shortcut = "Ctrl+F",
                                      .icon = icon::tune,
                                      .help = "Type its name, then Tab to its value.",
                                      .run = [&workbench, &tab](Editor&) {
                                          workbench.showTab("Rules");
                                          tab.focusFilter();
                                      }});
}

} // namespace brickyard
