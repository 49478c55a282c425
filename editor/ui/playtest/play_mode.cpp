#include "editor/ui/playtest/play_mode.hpp"

#include "core/analysis/findings/findings.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/playtest/forecast_path.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

constexpr double bannerFadeSeconds = 1;

/// A click, or a drag too short to aim with, sends the ball upwards.
Vec2 launchDirection(Vec2 drag, const Layout& layout) {
    return dot(drag, drag) < layout.ballRadius * layout.ballRadius ? Vec2{0.2, -1} : drag;
}

} // namespace

PlayMode::PlayMode(Workbench& workbench) : m_workbench(workbench), m_preferences(workbench.preferences()) {
    workbench.eachFrame([this](double seconds) { update(seconds); });
    workbench.viewOf(Mode::Playing) = {.owner = this,
                                       .overlays = {[this](Canvas&, const CanvasView& view) { followMouse(view); }},
                                       .strips = {{timelineStripHeight, [this] { drawTimelineStrip(*this); }, 540}}};
}

void PlayMode::start() {
    editor().enterMode(Mode::Playing, [this](Mode next) {
        m_playtest.reset();
        if (next != Mode::Playing)
            m_feedback = std::nullopt;
    });
    if (!m_feedback)
        m_feedback.emplace();
    m_feedback->reset();
    m_playtest.emplace(editor(), m_seeds.next(), &*m_feedback);
    m_controller = {};
    m_pickup = {};
    m_mouse = ui::toVec(ImGui::GetMousePos());
    m_waiting = false;
    m_speed = ordinarySpeed;
    m_role = PointerRole::Steer;
    m_tool = editor().tool();
    m_aim.reset();
    m_wasRunning = false;
}

void PlayMode::restart() {
    m_playtest->restart(m_seeds.next());
    m_playtest->setPaused(false);
    m_feedback->reset();
}

void PlayMode::watch(Skill skill, std::uint64_t seed) {
    editor().finishGesture();
    start();
    m_playtest->watch(skill, seed);
    m_workbench.requestFrame();
}

void PlayMode::serveOrPause() {
    if (m_waiting)
        m_pickup.goOn();
    else if (!m_playtest->paused() && !m_playtest->bot() && m_playtest->game().ballWaiting() &&
             !m_playtest->game().over())
        m_controller.fire();
    else
        togglePause();
}

void PlayMode::togglePause() {
    if (m_playtest->game().over())
        restart();
    else
        m_playtest->setPaused(!m_playtest->paused());
}

void PlayMode::seek(Tick tick) {
    m_playtest->seek(tick);
    m_feedback->reset();
    m_controller = {}; // Or the paddle would jump to where the pointer last was.
}

void PlayMode::step(Tick ticks) {
    if (ticks < 0)
        return seek(m_playtest->game().tick() + ticks);
    m_playtest->step(ticks, designer());
    m_feedback->effects.update(m_playtest->game(), lookFor(editor().pack(), editor().level()), secondsAt(ticks));
}

void PlayMode::tapSteering(double axis) {
    m_tappedAxis = axis;
    m_pickup.goOn();
}

void PlayMode::handPaddleTo(std::optional<Skill> skill) {
    m_playtest->handPaddleTo(skill);
    m_controller = {};
    if (skill)
        m_preferences.bot = *skill;
}

void PlayMode::toggleBot() {
    handPaddleTo(m_playtest->bot() ? std::nullopt : std::optional(m_preferences.bot));
}

PointerRole PlayMode::pointerRole() const {
    return m_role == PointerRole::Steer && (m_playtest->paused() || m_playtest->bot()) ? PointerRole::Paint : m_role;
}

void PlayMode::setPointerRole(PointerRole role) {
    m_role = role;
    m_aim.reset();
    if (role == PointerRole::Steer) {
        handPaddleTo(std::nullopt);
        m_playtest->setPaused(false);
    }
}

PaddleHand PlayMode::designer() {
    return [this](Game& game, Tick ticks, Listener* listener, Replay* record) {
        // Many frames are shorter than a tick, and their input would only be overridden.
        if (ticks == 0)
            return;
        steerByKeys();
        m_controller.drive(game, ticks, listener, record);
    };
}

void PlayMode::steerByKeys() {
    const auto held = [&](std::string_view arrow, std::string_view letter) {
        return m_workbench.keyHeld(arrow) || m_workbench.keyHeld(letter) ? 1.0 : 0.0;
    };
    const double axis = held("Right", "D") - held("Left", "A");
    m_controller.steer(axis != 0 ? axis : m_tappedAxis);
    m_tappedAxis = 0;
}

void PlayMode::followHand() {
    const bool designerPlays = !m_playtest->paused() && !m_playtest->bot();
    const bool inMenu = gui::openPopupCount() > 0;
    const bool pointerSteers = designerPlays && !inMenu && m_role == PointerRole::Steer;
    if (!pointerSteers)
        m_pickup.letGo();
    m_waiting = pointerSteers ? m_pickup.waits(m_playtest->game()) : designerPlays && inMenu;
}

void PlayMode::update(double seconds) {
    if (!playing())
        return;
    const bool focused = m_workbench.windowFocused();
    if (std::exchange(m_wasFocused, focused) && !focused && !m_playtest->bot())
        m_playtest->setPaused(true);
    if (std::exchange(m_tool, editor().tool()) != editor().tool())
        setPointerRole(PointerRole::Paint);
    followHand();

    // The window sleeps through a pause, and that time is not the game's.
    const bool running = !still();
    const Tick ticks = m_clock.advance(std::exchange(m_wasRunning, running) && running ? seconds : 0, speeds[m_speed]);
    m_feedback->sound.setVolume(m_preferences.muted || speeds[m_speed] > 2 ? 0 : 0.7);
    m_playtest->update(ticks, designer());

    const Game& game = m_playtest->game();
    m_feedback->effects.update(game, lookFor(editor().pack(), editor().level()), m_clock.frameSeconds());
    m_secondsOver = !game.over() ? 0 : (running ? m_secondsOver + seconds : bannerFadeSeconds);
    if (running && (m_secondsOver < bannerFadeSeconds || m_feedback->effects.busy()))
        m_workbench.requestFrame();
}

bool PlayMode::takePointer(const CanvasPointer& event) {
    m_pickup.pointAt(event.at.board.x, m_playtest->game());
    if (pointerRole() == PointerRole::Paint)
        return false;
    if (pointerRole() == PointerRole::Launch) {
        aimLaunch(event);
        return true;
    }
    if (event.kind == CanvasPointer::Kind::Press)
        m_pickup.goOn();
    if (m_pickup.waits(m_playtest->game()))
        return true;
    if (std::exchange(m_waiting, false))
        m_workbench.requestFrame();
    m_controller.pointAt(event.at.board.x);
    if (event.kind == CanvasPointer::Kind::Press)
        m_controller.fire();
    return true;
}

void PlayMode::aimLaunch(const CanvasPointer& event) {
    if (event.kind == CanvasPointer::Kind::Press)
        m_aim = BallLaunch{event.at.board};
    if (!m_aim)
        return;
    m_aim->direction = launchDirection(event.at.board - m_aim->position, m_playtest->game().layout());
    if (event.kind != CanvasPointer::Kind::Release)
        return;
    if (!m_playtest->launch(m_aim->position, m_aim->direction))
        editor().notify(m_playtest->game().over() ? "The game is over. Go back on the timeline first."
                                                  : "There is no room for a ball there.");
    m_aim.reset();
}

bool PlayMode::drawScene(Canvas& canvas, const CanvasView& view) {
    const Game& game = m_playtest->game();
    SceneOptions scene = view.scene;
    if (!m_playtest->paused() && m_role != PointerRole::Paint)
        scene.marks = {};
    drawGame(canvas, view.camera, game, m_feedback->effects, still() ? 0 : m_clock.lead(), scene);
    drawHud(canvas, view.camera, game, {scene.look, editor().levelIndex() + 1, editor().level().name});
    if (game.over())
        drawEnding(canvas, view);
    else if (still() || m_aim)
        drawPaths(canvas, view);
    else if (!m_playtest->bot())
        drawServePrompt(canvas, view.camera, game, scene.look,
                        m_role == PointerRole::Steer ? "Click or press Space to serve" : "Press Space to serve");
    if (m_waiting && gui::openPopupCount() == 0)
        drawPickupPrompt(view);
    return true;
}

std::optional<Pose> PlayMode::poseOf(int grid) const {
    // The game hears of a new piece a frame later, and not at all while it is rewound.
    if (!m_playtest || grid >= m_playtest->game().stage().gridCount())
        return std::nullopt;
    return m_playtest->game().poseOf(grid, shownTime());
}

void PlayMode::followMouse(const CanvasView& view) {
    // Over a menu or a panel the canvas hears nothing of the pointer.
    const Vec2 mouse = ui::toVec(ImGui::GetMousePos());
    const bool moved = std::exchange(m_mouse, mouse) != mouse;
    if (moved && (m_playtest->paused() || gui::openPopupCount() > 0))
        m_pickup.pointAt(view.camera.toBoard(mouse).x, m_playtest->game());
}

void PlayMode::drawPickupPrompt(const CanvasView& view) const {
    const Game& game = m_playtest->game();
    const Paddle& paddle = game.paddle();
    const Layout& layout = game.layout();
    const Vec2 middle = {paddle.at(game.time()), layout.paddleTop + layout.paddleHeight / 2};
    const Box ring = grown(view.camera.toPixels(boxAround(middle, paddle.width, layout.paddleHeight)), ui::px(5));
    ui::outline(ring, ui::packed(ui::colors::warning), ui::px(8), ui::px(2));

    constexpr std::string_view words = "Point at the paddle, or press Space, to go on";
    const Vec2 size = {ui::textWidth(words), ImGui::GetTextLineHeight()};
    const Vec2 at = Vec2{view.camera.toPixels(Vec2{layout.width / 2, 0}).x, ring.top - ui::px(48)} - size * 0.5;
    ui::fill(boxAround(at + size * 0.5, size.x + 2 * ui::px(12), size.y + 2 * ui::px(6)),
             ui::packed(ui::colors::popup, 0.8F), ui::px(14));
    ui::drawText(ui::toImVec(at), words);
}

void PlayMode::drawPaths(Canvas& canvas, const CanvasView& view) const {
    Game game = m_playtest->game();
    const double radius = game.layout().ballRadius;
    if (m_aim) {
        const bool fits = game.launchFrom(m_aim->position, m_aim->direction);
        canvas.disc(view.camera.toPixels(m_aim->position), radius * view.camera.scale,
                    {.fill = fits ? ui::colors::warning : ui::colors::error});
    }
    drawForecast(canvas, view.camera, game);
}

void PlayMode::drawEnding(Canvas& canvas, const CanvasView& view) const {
    const Game& game = m_playtest->game();
    const std::string detail = fmt::format("{} points in {}", withCommas(game.score()), clockTime(game.time()));
    Banner banner{game.outcome() == Outcome::Cleared ? "Level cleared" : "Game over", detail,
                  "Space plays again, Escape edits", m_secondsOver};
    if (game.tick() == 0)
        banner = {"Nothing to break", {}, "Escape goes back to editing", m_secondsOver};
    drawBanner(canvas, view.camera, game.layout(), view.scene.look, banner);
}

} // namespace brickyard
