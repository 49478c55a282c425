#include "editor/ui/playtest/play_mode.hpp"

#include "core/analysis/findings/findings.hpp"
#include "core/pack/channels.hpp"
#include "editor/document/commands/commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <cmath>

namespace brickyard {
namespace {

using Mark = Timeline::Mark;

struct PointerRoleInfo {
    PointerRole id;
    const char* actionId;
    const char* label;
};
constexpr std::array<PointerRoleInfo, 3> pointerRoles = {{{PointerRole::Steer, "play.pointer.steer", "Steer"},
                                                          {PointerRole::Paint, "play.pointer.paint", "Paint"},
                                                          {PointerRole::Launch, "play.pointer.launch", "Launch"}}};

float trackHeight() {
    return ui::px(26);
}

/// Maps ticks to the pixels of the track.
struct Track {
    ImVec2 topLeft;
    ImVec2 size;
    Tick span = 0;

    float xOf(Tick tick) const { return topLeft.x + size.x * static_cast<float>(tick) / static_cast<float>(span); }
    Tick tickAt(float x) const {
        return static_cast<Tick>(std::lround(std::clamp((x - topLeft.x) / size.x, 0.0F, 1.0F) * span));
    }
    float bottom() const { return topLeft.y + size.y; }
};

/// It grows in steps, so that marks stay put while the game runs.
Tick spanFor(Tick end) {
    Tick span = 20 * ticksPerSecond;
    while (span < end)
        span += span / 2;
    return span;
}

Color colorOfMark(const Mark& mark) {
    switch (mark.kind) {
    case Mark::Kind::LifeLost: return ui::colors::error;
    case Mark::Kind::Catch: return infoOf(mark.powerUp).color;
    case Mark::Kind::ChannelOn:
    case Mark::Kind::ChannelOff: return channelInfo(mark.channel).color;
    default: return ui::colors::warning;
    }
}

std::string describeMark(const Mark& mark) {
    switch (mark.kind) {
    case Mark::Kind::LifeLost: return "A life is lost";
    case Mark::Kind::Catch: return fmt::format("{} is caught", infoOf(mark.powerUp).label);
    case Mark::Kind::Edit: return "The level is edited";
    case Mark::Kind::Launch: return "A ball is launched";
    case Mark::Kind::ChannelOn: return ui::capitalized(describeChannel(mark.channel)) + " goes on";
    case Mark::Kind::ChannelOff: return ui::capitalized(describeChannel(mark.channel)) + " goes off";
    default: return fmt::format("{} is granted", infoOf(mark.powerUp).label);
    }
}

int bricksLeftAt(const Timeline& timeline, Tick tick) {
    const auto samples = timeline.bricksLeft();
    return std::prev(std::partition_point(samples.begin(), samples.end(),
                                          [&](const Timeline::BricksLeft& sample) { return sample.tick <= tick; }))
        ->count;
}

/// The bricks that are left, as an area that runs down to nothing.
void drawBricksLeft(ImDrawList& list, const Track& track, const Timeline& timeline) {
    int most = 1;
    for (const Timeline::BricksLeft& sample : timeline.bricksLeft())
        most = std::max(most, sample.count);
    const float end = track.xOf(timeline.end());
    const float now = track.xOf(timeline.game().tick());
    list.AddRectFilled(track.topLeft, {end, track.bottom()}, ui::packed(ui::colors::field), ui::px(4));
    for (int pixel = 0; pixel < end - track.topLeft.x; ++pixel) {
        const float x = track.topLeft.x + pixel;
        const float height = (track.size.y - ui::px(6)) * bricksLeftAt(timeline, track.tickAt(x)) / most;
        list.AddRectFilled({x, track.bottom() - height}, {x + 1, track.bottom()},
                           ui::packed(ui::colors::accent, x < now ? 0.6F : 0.25F));
    }
}

void drawMarks(ImDrawList& list, const Track& track, const Timeline& timeline) {
    std::optional<std::pair<int, Mark::Kind>> drawn;
    for (const Mark& mark : timeline.marks()) {
        const float x = std::floor(track.xOf(mark.tick));
        const std::pair place{static_cast<int>(x), mark.kind};
        if (std::exchange(drawn, place) == place)
            continue;
        const ImU32 color = ui::packed(colorOfMark(mark));
        const float top = track.topLeft.y;
        if (mark.kind == Mark::Kind::LifeLost)
            list.AddRectFilled({x - ui::px(1), top}, {x + ui::px(1), track.bottom()}, color);
        else if (mark.kind == Mark::Kind::Catch)
            list.AddCircleFilled({x, track.bottom() - ui::px(6)}, ui::px(3), color);
        else if (mark.kind == Mark::Kind::ChannelOn)
            ui::fill(boxAround({x, top + ui::px(12)}, ui::px(8), ui::px(8)), color, ui::px(1));
        else if (mark.kind == Mark::Kind::ChannelOff)
            ui::outline(boxAround({x, top + ui::px(12)}, ui::px(8), ui::px(8)), color, ui::px(1), ui::px(1));
        else
            list.AddTriangleFilled({x - ui::px(5), top}, {x + ui::px(5), top}, {x, top + ui::px(8)}, color);
    }
}

void explainTrack(const Track& track, const Timeline& timeline) {
    const float x = ImGui::GetMousePos().x;
    const Tick tick = std::min(track.tickAt(x), timeline.end());
    std::string help = "Drag to go back in time, then play on from there.";
    for (const Mark& mark : timeline.marks())
        if (std::abs(track.xOf(mark.tick) - x) < ui::px(5))
            help = describeMark(mark);
    ui::tooltip(
        fmt::format("{}, {} left", clockTime(secondsAt(tick)),
                    counted(bricksLeftAt(timeline, tick), !timeline.game().stage().goals.empty() ? "goal" : "brick")),
        help);
}

void drawTrack(PlayMode& mode) {
    const Timeline& timeline = mode.playtest().timeline();
    const Track track{ImGui::GetCursorScreenPos(),
                      {std::max(1.0F, ImGui::GetContentRegionAvail().x), trackHeight()},
                      spanFor(timeline.end())};
    ImGui::InvisibleButton("track", track.size);
    if (ImGui::IsItemActive())
        mode.seek(track.tickAt(ImGui::GetMousePos().x));
    else if (ImGui::IsItemHovered())
        explainTrack(track, timeline);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(track.topLeft, {track.topLeft.x + track.size.x, track.bottom()}, ui::packed(ui::colors::window),
                       ui::px(4));
    drawBricksLeft(list, track, timeline);
    drawMarks(list, track, timeline);
    const float x = std::round(track.xOf(timeline.game().tick()));
    list.AddRectFilled({x - ui::px(2), track.topLeft.y - ui::px(2)}, {x + ui::px(2), track.bottom() + ui::px(2)},
                       ui::packed(ui::colors::text), ui::px(2));
}

void drawTransport(PlayMode& mode) {
    Editor& editor = mode.editor();
    ui::actionButtons(editor, {"play.restart", "play.stepBack"});
    const bool still = mode.playtest().paused() || mode.playtest().game().over();
    if (ui::iconButton(still ? icon::play : icon::pause, still ? "Play On" : "Pause", mode.playtest().paused(),
                       editor.actions().shortcutOf("play.pause")))
        mode.togglePause();
    ImGui::SameLine(0, ui::px(2));
    ui::actionButton(editor, "play.step");

    ImGui::SameLine();
    std::array<std::string, PlayMode::speeds.size()> labels;
    std::array<std::string_view, PlayMode::speeds.size()> names;
    for (std::size_t index = 0; index < labels.size(); ++index)
        names[index] = labels[index] = fmt::format("{}×", PlayMode::speeds[index]);
    ImGui::SetNextItemWidth(ui::px(76));
    if (int speed = mode.speed(); ui::combo("##speed", speed, names))
        mode.setSpeed(speed);
    ui::tooltip("Speed", "Slow motion and fast forward.", "Down / Up");
}

void drawClock(const Timeline& timeline, float width) {
    const double seconds = secondsAt(timeline.game().tick());
    const int hundredths = timeline.game().tick() % ticksPerSecond * 100 / ticksPerSecond;
    const std::string now = fmt::format("{}.{:02}", clockTime(std::floor(seconds)), hundredths);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float y = at.y + ImGui::GetStyle().FramePadding.y;
    if (width > ui::px(54))
        ui::drawText({at.x, y}, now);
    if (width > ui::px(112) && timeline.game().tick() < timeline.end())
        ui::drawText({at.x + ui::px(60), y}, "of " + clockTime(secondsAt(timeline.end())), ui::colors::faint);
    ImGui::Dummy({std::max(0.0F, width), 1});
}

void drawPlayerChoice(PlayMode& mode, float width) {
    static constexpr std::array<std::string_view, 5> players = {"You play", "Novice bot", "Casual bot", "Expert bot",
                                                                "Perfect bot"};
    static_assert(players.size() == skillNames.size() + 1);
    const std::optional<Skill> bot = mode.playtest().bot();
    ImGui::SetNextItemWidth(width);
    if (int player = bot ? static_cast<int>(*bot) + 1 : 0; ui::combo("##player", player, players))
        mode.handPaddleTo(player == 0 ? std::nullopt : std::optional(static_cast<Skill>(player - 1)));
    ui::tooltip("Who Has the Paddle", "Hand it to a bot, and take it back at any moment.",
                mode.editor().actions().shortcutOf("play.bot"));
}

void drawPointerRoles(PlayMode& mode, float labelWidth) {
    for (const PointerRoleInfo& role : pointerRoles) {
        const Action& action = mode.editor().actions().get(role.actionId);
        if (labelWidth == 0) {
            ui::actionButton(mode.editor(), role.actionId);
        } else {
            if (ui::choiceButton(role.label, mode.pointerRole() == role.id, labelWidth))
                mode.editor().run(role.actionId);
            ui::tooltip(action.label, action.help, mode.editor().actions().shortcutOf(action));
        }
        ImGui::SameLine(0, ui::px(2));
    }
}

void drawGrants(Playtest& playtest) {
    if (ui::iconButton(icon::powerUp, "Grant a Power-Up"))
        ImGui::OpenPopup("grants");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y - ui::px(4)}, ImGuiCond_Appearing,
                            {1, 1});
    if (!ImGui::BeginPopup("grants"))
        return;
    constexpr int perColumn = powerUpCount / 3;
    for (int first = 0; first < powerUpCount; first += perColumn) {
        if (first > 0)
            ImGui::SameLine();
        ImGui::BeginGroup();
        for (const PowerUpInfo& info :
             std::span(powerUps).subspan(first).first(std::min(perColumn, powerUpCount - first))) {
            const ImVec2 at = ImGui::GetCursorScreenPos();
            ImGui::PushID(static_cast<int>(info.id));
            if (ImGui::Selectable("##grant", false, 0, {ui::px(124), 0}))
                playtest.grant(info.id);
            ImGui::PopID();
            ui::tooltip(info.label, info.help);
            ImGui::GetWindowDrawList()->AddCircleFilled({at.x + ui::px(6), at.y + ImGui::GetTextLineHeight() / 2},
                                                        ui::px(4), ui::packed(info.color));
            ui::drawText({at.x + ui::px(18), at.y}, info.label);
        }
        ImGui::EndGroup();
    }
    ImGui::EndPopup();
}

} // namespace

float timelineStripHeight() {
    return trackHeight() + ImGui::GetStyle().ItemSpacing.y + ImGui::GetFrameHeight() + ui::px(16);
}

void drawTimelineStrip(PlayMode& mode) {
    drawTrack(mode);
    drawTransport(mode);

    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float playerWidth = ui::px(116);
    const float labelWidth = ImGui::GetContentRegionAvail().x > ui::px(700) ? ui::px(62) : 0;
    const float rolesWidth = pointerRoles.size() * (std::max(labelWidth, ImGui::GetFrameHeight()) + ui::px(2));
    const float rightWidth = rolesWidth + ImGui::GetFrameHeight() + playerWidth + 2 * spacing;
    ImGui::SameLine();
    drawClock(mode.playtest().timeline(), ImGui::GetContentRegionAvail().x - rightWidth);
    ImGui::SameLine();
    drawPointerRoles(mode, labelWidth);
    drawGrants(mode.playtest());
    ImGui::SameLine();
    drawPlayerChoice(mode, playerWidth);
}

} // namespace brickyard
