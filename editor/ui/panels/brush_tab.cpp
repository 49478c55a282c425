#include "editor/ui/features.hpp"

#include "core/pack/channels.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/names.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "runtime/scene/painter.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

namespace brickyard {
namespace {

constexpr int swatchesPerRow = 10;
constexpr double usualEvery = 2;
constexpr std::array<std::string_view, 5> swatchSetNames = {"bright", "pastel", "earth", "greys", "this level"};

// clang-format off
constexpr std::uint32_t swatchSets[][2 * swatchesPerRow] = {
    {0xef4444, 0xf97316, 0xf59e0b, 0xfacc15, 0x84cc16, 0x10b981, 0x38bdf8, 0x6366f1, 0xa855f7, 0xec4899,
     0xa82424, 0xb04a0e, 0xa86a08, 0xa88a10, 0x54850e, 0x0a7a58, 0x1778b0, 0x4040b0, 0x7430b8, 0xa82868},
    {0xffb0b0, 0xffcba4, 0xffe0a0, 0xfff6b0, 0xd4f5a8, 0xa8f0d0, 0xb0e4ff, 0xbcc0ff, 0xdcbcff, 0xffbce0,
     0xf58a8a, 0xf7ab78, 0xf5c870, 0xf0e278, 0xb0e078, 0x78dcb0, 0x80ccf5, 0x949cf5, 0xc094f5, 0xf594c8},
    {0x8c3b2a, 0xb5562f, 0xd08445, 0xe3b873, 0xefe0b0, 0xa8b060, 0x6f8f48, 0x3f6b4a, 0x3a6d78, 0x4a5878,
     0x5c2a22, 0x7a4028, 0x96643a, 0xb08c58, 0xc4b48c, 0x7c8448, 0x4c6836, 0x2c4c38, 0x2a4c56, 0x6a4c6c},
    {0xffffff, 0xe8e8e8, 0xd0d0d0, 0xb8b8b8, 0xa0a0a0, 0x888888, 0x707070, 0x585858, 0x404040, 0x2c2c2c,
     0xf0f4fc, 0xd8e0f0, 0xc0cce0, 0xa4b2cc, 0x8c9ab8, 0x7482a0, 0x5e6a88, 0x4a5470, 0x384058, 0x282e44},
};
// clang-format on

/// Lays equal items out in rows that fill the panel.
class ItemRows {
public:
    explicit ItemRows(int perRow)
        : m_perRow(perRow), m_gap(ui::px(3)),
          m_step((ImGui::GetContentRegionAvail().x + m_gap) / static_cast<float>(perRow)) {}

    /// Places the next item, and returns its width.
    float next() {
        const auto column = static_cast<float>(m_count % m_perRow);
        if (column > 0)
            ImGui::SameLine(0, m_gap);
        else if (m_count > 0)
            ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + m_gap);
        ++m_count;
        return std::max(1.0F, std::floor(m_step * (column + 1)) - std::floor(m_step * column) - m_gap);
    }

private:
    int m_perRow;
    float m_gap;
    float m_step;
    int m_count = 0;
};

void ringLastItem(bool chosen, float rounding) {
    if (chosen || ImGui::IsItemHovered())
        ui::outline(grown(ui::itemBox(), 1), ui::packed(white, chosen ? 1 : 0.4F), rounding, ui::px(chosen ? 2 : 1));
}

/// Edits the brush or, while a selection tool is in use, every selected brick.
class BrushTab {
public:
    explicit BrushTab(Workbench& workbench)
        : m_editor(workbench.editor()), m_swatchSet(workbench.preferences().swatchSet) {
        m_editor.actions().add({.id = "brush.color",
                                .label = "Brush Colour…",
                                .menu = "Tools/size",
                                .shortcut = "Ctrl+K",
                                .help = "Type a colour, such as f80 or #38bdf8.",
                                .run = [this, &workbench](Editor&) {
                                    workbench.showTab("Brush");
                                    m_focusesColor = true;
                                }});
    }

    void draw() {
        m_onSelection = editsSelection(m_editor);
        m_sorts.clear();
        m_selectedBricks = 0;
        if (m_onSelection)
            m_sorts = selectedSorts(m_editor, &m_selectedBricks);
        if (m_sorts.empty())
            m_sorts = {m_editor.settings().brush.brick};
        m_brick = m_sorts.front();
        drawSample();
        drawKinds();
        if (const Brick* wired = firstOfKind(hasChannel))
            drawChannels(*wired);
        if (const Brick* breakable = firstOfKind(isBreakable)) {
            drawHitPoints(breakable->hp);
            drawGoal(breakable->goal);
        }
        if (firstOfKind([](BrickKind kind) { return !hasChannel(kind); }) != nullptr)
            drawColors();
        if (firstOfKind(canHoldDrop) != nullptr)
            drawPowerUps();
        if (firstOfKind([](BrickKind kind) { return isSolid(kind) && !isUnbreakable(kind); }) != nullptr)
            drawPoints();
    }

private:
    using Part = bool BrushParts::*;

    const Look& look() const { return lookFor(m_editor.pack(), m_editor.level()); }

    /// The brick whose values a section shows, or null if the section means nothing. A brush that paints no kind may
    /// meet any.
    const Brick* firstOfKind(bool (*test)(BrickKind)) const {
        const bool anyKind = !m_onSelection && !m_editor.settings().brush.parts.kind;
        const auto found = std::find_if(m_sorts.begin(), m_sorts.end(),
                                        [&](const Brick& brick) { return anyKind || test(brick.kind); });
        return found != m_sorts.end() ? &*found : nullptr;
    }

    template <typename Value>
    void set(Value Brick::*member, const std::type_identity_t<Value>& value, Part part, std::string_view label) {
        const auto change = [&](Brick& brick) { brick.*member = value; };
        changeBrush(m_editor, part, label, change, Merge::Yes);
    }

    /// With a tick box that says whether the brush paints that part. Leaves room for an item on its right.
    void section(const char* title, Part part, float itemWidth = 0) {
        ImGui::Dummy({0, ui::px(2)});
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
        const float top = ImGui::GetCursorPosY();
        {
            const ui::FaceScope face(ui::Face::Strong);
            ImGui::SetCursorPosY(top + (itemWidth > 0 ? ImGui::GetStyle().FramePadding.y : 0));
            ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
            ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, ui::px(3));
            if (m_onSelection)
                ui::text(title);
            else
                ImGui::Checkbox(title, &(m_editor.settings().brush.parts.*part));
            ImGui::PopStyleVar(2);
        }
        if (!m_onSelection) {
            ui::tooltip(title, part == &BrushParts::kind
                                   ? "Untick to change only the bricks that are there, and lay no new ones."
                                   : "Untick to leave this as it is on the bricks that you paint over.");
        }
        if (itemWidth > 0) {
            ImGui::SetCursorPos({right - itemWidth, top});
            ImGui::SetNextItemWidth(itemWidth);
        }
    }

    /// A long summary takes the title's line too, so that nothing below it moves. False if one line is enough.
    static bool drawnOnTwoLines(std::string_view summary, ImVec2 at, float room) {
        const ui::FaceScope face(ui::Face::Small);
        std::size_t end = summary.size();
        while (end != std::string_view::npos && ui::textWidth(summary.substr(0, end)) > room)
            end = summary.substr(0, end).rfind(' ');
        if (end >= summary.size())
            return false;
        ui::drawText(at, summary.substr(0, end), ui::colors::faint, room);
        ui::drawText({at.x, at.y + ui::px(17)}, summary.substr(end + 1), ui::colors::faint, room);
        return true;
    }

    void drawSample() {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 size = {ui::px(76), ui::px(36)};
        const Brick shown = *Brush{.brick = m_brick}.over(nullptr);
        ui::drawSwatch(at, size, shown, look());
        const float left = at.x + size.x + ui::px(12);
        const float room = ImGui::GetContentRegionAvail().x - size.x - ui::px(12);
        const std::string summary = m_onSelection ? "Changes here apply to all of them" : describeBrick(shown);
        if (m_onSelection || !drawnOnTwoLines(summary, {left, at.y + ui::px(3)}, room)) {
            ui::drawText(ui::Face::Strong, {left, at.y},
                         m_onSelection ? counted(m_selectedBricks, "selected brick") : "Brush",
                         m_onSelection ? ui::colors::accent : ui::colors::text, room);
            ui::drawText(ui::Face::Small, {left, at.y + ui::px(20)}, summary, ui::colors::faint, room);
        }
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, size.y});
        if (!m_onSelection)
            ui::tooltip(describeBrick(shown));
    }

    /// A brick to click on.
    bool swatchButton(std::string_view id, const Brick& brick, bool chosen, ImVec2 size) const {
        const bool pressed = ImGui::InvisibleButton(std::string(id).c_str(), size);
        ui::fill(ui::itemBox(), ui::packed(look().colors.board), ui::px(4));
        const Box inner = grown(ui::itemBox(), -ui::px(2));
        ui::drawSwatch(ui::toImVec({inner.left, inner.top}), ui::toImVec({inner.width(), inner.height()}), brick,
                       look());
        ringLastItem(chosen, ui::px(5));
        return pressed;
    }

    void chooseKind(BrickKind kind) {
        // Steel and the like are known by the theme's colour for them.
        std::optional<Color>& color = m_editor.settings().brush.brick.color;
        const bool wasPlain = m_brick.kind == BrickKind::Normal;
        if (!m_onSelection && wasPlain && kind != BrickKind::Normal)
            m_plainColor = std::exchange(color, std::nullopt);
        else if (!m_onSelection && !wasPlain && kind == BrickKind::Normal && !color)
            color = m_plainColor;
        set(&Brick::kind, kind, &BrushParts::kind, "Set Kind");
    }

    void drawKinds() {
        section("Kind", &BrushParts::kind);
        const ImVec2 nameEnd = {ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x,
                                ImGui::GetItemRectMin().y};
        std::string_view name = infoOf(m_brick.kind).label;
        ItemRows rows(7);
        for (const BrickKindInfo& kind : brickKinds) {
            Brick sample = {.kind = kind.id, .channel = m_brick.channel};
            if (kind.id == BrickKind::Normal)
                sample.color = m_brick.kind == kind.id ? m_brick.color : m_plainColor;
            if (swatchButton(kind.name, sample, kind.id == m_brick.kind, {rows.next(), ui::px(26)}))
                chooseKind(kind.id);
            name = ImGui::IsItemHovered() ? kind.label : name;
            ui::tooltip(kind.label, kind.help);
        }
        ui::drawText({nameEnd.x - ui::textWidth(name), nameEnd.y}, name, ui::colors::faint);
    }

    void drawChannels(const Brick& wired) {
        section("Channel", &BrushParts::channel);
        const std::string name = fmt::format("{} · {}", wired.channel, channelInfo(wired.channel).label);
        ui::drawText({ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - ui::textWidth(name),
                      ImGui::GetItemRectMin().y},
                     name, ui::colors::faint);
        ItemRows rows(4);
        for (std::uint8_t channel = 1; channel <= limits::channels; ++channel) {
            const Brick sample = {.kind = hasChannel(wired.kind) ? wired.kind : BrickKind::Key, .channel = channel};
            if (swatchButton(channelInfo(channel).label, sample, channel == wired.channel, {rows.next(), ui::px(28)}))
                set(&Brick::channel, channel, &BrushParts::channel, "Set Channel");
            ui::tooltip(
                ui::capitalized(describeChannel(channel)),
                "Switches and keys work the gates and pieces of their channel, and its portals lead to each other.");
        }
        if (const Brick* gate = firstOfKind([](BrickKind kind) { return infoOf(kind).wiring == Wiring::Opens; })) {
            ui::formRow("Gate starts", "While its channel is on, a gate is the other way.");
            if (int open = gate->open ? 1 : 0;
                ui::segmented("open", open, std::array<std::string_view, 2>{"shut", "open"}))
                set(&Brick::open, open == 1, &BrushParts::channel, "Set How Gates Start");
        }
    }

    void drawHitPoints(int hp) {
        section("Hit points", &BrushParts::hp, ui::px(120));
        if (ui::intField("hp", hp, 1, limits::hp))
            set(&Brick::hp, hp, &BrushParts::hp, "Set Hit Points");
        ui::tooltip("Hit points", "The digit keys set 1 to 10.");
    }

    void drawGoal(bool goal) {
        section("Goal", &BrushParts::goal, ui::px(120));
        if (int choice = goal ? 1 : 0; ui::segmented("goal", choice, std::array<std::string_view, 2>{"no", "yes"}))
            set(&Brick::goal, choice == 1, &BrushParts::goal, "Set Goal");
        ui::tooltip("Goal", m_editor.actions().get("brush.goal").help);
    }

    std::vector<Color> swatches() {
        std::vector<Color> colors;
        if (m_swatchSet < std::ssize(swatchSets)) {
            for (const std::uint32_t rgb : swatchSets[m_swatchSet])
                colors.push_back(Color::hex(rgb));
            return colors;
        }
        const std::uint64_t revision = m_editor.document().levelRevision(m_editor.levelIndex());
        if (std::exchange(m_colorsRevision, revision) == revision)
            return m_levelColors;
        for (const auto& sort : sortsInUse({&m_editor.level(), 1})) {
            const std::optional<Color>& color = sort.first.color;
            if (color && colors.size() < 4 * swatchesPerRow &&
                std::find(colors.begin(), colors.end(), *color) == colors.end())
                colors.push_back(*color);
        }
        return m_levelColors = colors;
    }

    void drawSwatches(const char* id, const std::vector<Color>& colors, float height) {
        ImGui::PushID(id);
        ItemRows rows(swatchesPerRow);
        for (const Color color : colors) {
            if (ImGui::InvisibleButton(formatColor(color).c_str(), {rows.next(), height}))
                set(&Brick::color, color, &BrushParts::color, "Set Colour");
            ui::fill(ui::itemBox(), ui::packed(color), ui::px(4));
            ringLastItem(color == m_brick.color, ui::px(5));
            ui::tooltip(formatColor(color));
        }
        ImGui::PopID();
    }

    void drawColors() {
        section("Colour", &BrushParts::color, ui::px(120));
        ui::combo("palette", m_swatchSet, swatchSetNames);
        drawSwatches("palette swatches", swatches(), ui::px(22));

        Color color = brickColor(m_brick, 0, look());
        const float themeWidth = ui::px(120);
        bool edited = ui::colorButton("color", color, ui::px(44));
        ImGui::SameLine(0, ui::px(4));
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - themeWidth - ui::px(4));
        if (std::exchange(m_focusesColor, false))
            gui::focusNextField();
        edited = ui::colorField("hex", color) || edited;
        ImGui::SameLine(0, ui::px(4));
        const bool toTheme = ui::choiceButton("Theme's colour", !m_brick.color, themeWidth);
        ui::tooltip("Theme's colour", "The theme colours the brick by its kind and row.");
        if (edited || toTheme)
            set(&Brick::color, edited ? std::optional(color) : std::nullopt, &BrushParts::color, "Set Colour");
        drawSwatches("recent swatches", std::vector(m_editor.recentColors()), ui::px(12));
        // The row keeps its room, so that the first stroke moves nothing below it.
        if (m_editor.recentColors().empty())
            ImGui::Dummy({0, ui::px(12)});
    }

    void chooseDrop(bool chosen, BrickDrop drop) {
        // What never breaks can only drop again and again.
        const bool onlyRepeats =
            m_onSelection && firstOfKind([](BrickKind kind) { return !isUnbreakable(kind); }) == nullptr;
        const auto change = [&](Brick& brick) {
            brick.drop = drop;
            brick.every = onlyRepeats && brick.every == 0 ? usualEvery : brick.every;
        };
        if (chosen)
            changeBrush(m_editor, &BrushParts::drop, "Set Power-up", change, Merge::Yes);
    }

    void drawRepeat(double every) {
        constexpr const char* help = "The power-up falls this often while the brick stands: a boss that shoots.";
        const bool breaks = firstOfKind([](BrickKind kind) { return !isUnbreakable(kind); }) != nullptr;
        ItemRows rows(3);
        if (ui::choiceButton(breaks ? "When broken" : "Never", every == 0, rows.next()))
            set(&Brick::every, 0, &BrushParts::drop, "Set Repeating Drop");
        if (ui::choiceButton("Drops every", every > 0, rows.next()) && every == 0)
            set(&Brick::every, usualEvery, &BrushParts::drop, "Set Repeating Drop");
        ui::tooltip("Drops every", help);
        ImGui::SetNextItemWidth(rows.next());
        ImGui::BeginDisabled(every == 0);
        every = every > 0 ? every : usualEvery;
        if (ImGui::DragScalar("##every", ImGuiDataType_Double, &every, 0.02F, &limits::leastEvery, &limits::seconds,
                              "%.2f s", ImGuiSliderFlags_AlwaysClamp) &&
            std::isfinite(every))
            set(&Brick::every, every, &BrushParts::drop, "Set Repeating Drop");
        ImGui::EndDisabled();
        ui::tooltip("Seconds between drops", "Drag, or double-click to type.");
    }

    void drawPowerUps() {
        section("Power-up", &BrushParts::drop, ui::px(154));
        chooseDrop(ui::choiceButton("By chance", m_brick.drop == BrickDrop(), ui::px(90)), {});
        ui::tooltip("By chance", "The rules decide whether something falls.");
        ImGui::SameLine(0, ui::px(4));
        chooseDrop(ui::choiceButton("None", m_brick.drop == BrickDrop::never(), ui::px(60)), BrickDrop::never());
        ui::tooltip("None", "Nothing ever falls from the brick.");

        ui::Pictures& pictures = ui::context().pictures;
        const Painter painter(pictures.begin(), {}, look(), ui::px(480));
        ItemRows rows(8);
        for (const PowerUpInfo& powerUp : powerUps) {
            const ImVec2 size = {rows.next(), ui::px(20)};
            chooseDrop(ImGui::InvisibleButton(std::string(powerUp.name).c_str(), size), BrickDrop::always(powerUp.id));
            if (pictures.shows(ui::itemBox()))
                drawPowerUp(painter, grown(ui::itemBox(), -ui::px(1)), powerUp.id);
            ringLastItem(m_brick.drop == BrickDrop::always(powerUp.id),
                         powerUp.favor == Favor::Good ? size.y : ui::px(4));
            ui::tooltip(powerUp.label, powerUp.help);
        }
        if (const auto dropper = std::find_if(m_sorts.begin(), m_sorts.end(), canRepeatDrop); dropper != m_sorts.end())
            drawRepeat(dropper->every);
    }

    void drawPoints() {
        section("Points", &BrushParts::points, ui::px(m_brick.points ? 204 : 76));
        if (m_brick.points) {
            ImGui::SetNextItemWidth(ui::px(124));
            if (ui::intField("points", *m_brick.points, 0, limits::points))
                set(&Brick::points, m_brick.points, &BrushParts::points, "Set Points");
            ImGui::SameLine(0, ui::px(4));
        }
        if (ui::choiceButton("By rules", !m_brick.points, ui::px(76))) {
            set(&Brick::points, m_brick.points ? std::nullopt : std::optional(m_editor.rules().scorePoints),
                &BrushParts::points, "Set Points");
        }
        ui::tooltip("By rules", "Turn this off to give the brick a score of its own.");
    }

    Editor& m_editor;
    int& m_swatchSet;
    std::vector<Brick> m_sorts; ///< Of the selection, or else the brush's one.
    Brick m_brick;              ///< The first of them.
    bool m_onSelection = false;
    bool m_focusesColor = false;
    int m_selectedBricks = 0;
    std::optional<Color> m_plainColor;
    std::uint64_t m_colorsRevision = 0;
    std::vector<Color> m_levelColors;
};

} // namespace

void addBrushTab(Workbench& workbench) {
    BrushTab& tab = workbench.make<BrushTab>(workbench);
    workbench.addTab(Dock::Right, {"Brush", [&tab] { tab.draw(); }});
}

} // namespace brickyard
