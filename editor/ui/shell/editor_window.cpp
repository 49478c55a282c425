#include "editor/ui/shell/editor_window.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "runtime/platform/gl.hpp"

#include <imgui_impl_opengl3.h>

#include <limits>
#include <utility>

namespace brickyard {
namespace {

constexpr double upkeepSeconds = 1;
/// ImGui takes this many frames to open a popup, size it and focus its field.
constexpr int settlingFrames = 3;
/// The least that shows the whole toolbar and every tab.
constexpr WindowSize leastSize = {960, 540};

std::unique_ptr<ui::Context> startImGui() {
    auto context = std::make_unique<ui::Context>();
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = context.get();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    // The system repeats held keys, and ImGui's own repeat would depend on the frame rate.
    io.KeyRepeatDelay = 1e9F;
    gui::configure();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    return context;
}

bool isTyping(const InputEvent& event) {
    return event.kind == InputEvent::Kind::Character ||
           (event.kind == InputEvent::Kind::Key && ImGui::GetIO().WantTextInput && event.code <= '~' &&
            !event.modifiers.ctrl);
}

} // namespace

Result<std::unique_ptr<EditorWindow>> EditorWindow::open(const std::optional<std::filesystem::path>& file) {
    return GlWindow::open(
               {.title = "Brickyard", .appId = "brickyard-editor", .width = 1440, .height = 900, .least = leastSize})
        .map([&](std::unique_ptr<GlWindow> window) { return std::make_unique<EditorWindow>(std::move(window), file); });
}

EditorWindow::EditorWindow(std::unique_ptr<GlWindow> window, const std::optional<std::filesystem::path>& file)
    : m_window(std::move(window)), m_input(*m_window), m_context(startImGui()), m_shell(std::make_unique<Shell>(file)) {
    const auto addZoom = [this](const char* id, const char* label, double step) {
        m_shell->editor().actions().add({.id = id, .label = label, .menu = "View/last", .run = [this, step](Editor&) {
                                             double& size = m_shell->preferences().interfaceSize;
                                             size = std::clamp(size + step, 0.75, 2.0);
                                         }});
    };
    addZoom("view.interface-larger", "Larger Interface", 0.125);
    addZoom("view.interface-smaller", "Smaller Interface", -0.125);

    const WindowSize size = {m_shell->preferences().windowWidth, m_shell->preferences().windowHeight};
    if (size.width >= leastSize.width && size.height >= leastSize.height)
        m_window->resize(size);

    // Mesa learns a window's new size only at a swap, and would draw the first frame out of place.
    followDisplay();
    std::array<GLint, 4> viewportAtCreation = {};
    glGetIntegerv(GL_VIEWPORT, viewportAtCreation.data());
    if (ui::toVec(ImGui::GetIO().DisplaySize) != Vec2{1.0 * viewportAtCreation[2], 1.0 * viewportAtCreation[3]}) {
        glClear(GL_COLOR_BUFFER_BIT);
        m_window->swap();
    }

    m_input.push({.position = m_window->pointer()});
    m_context->scale = 0;
}

EditorWindow::~EditorWindow() {
    m_shell.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void EditorWindow::run() {
    m_window->run([this] { return turn(); });
    if (!m_shell->closed())
        keepWorkSafe();
}

void EditorWindow::keepWorkSafe() {
    m_shell->editor().finishGesture();
    Session& session = m_shell->session();
    m_shell->editor().report(session.recovery().finishWriting());
    // At the end of time every delay has passed.
    session.keepSafe(std::numeric_limits<double>::infinity());
    m_shell->editor().report(session.recovery().finishWriting());
}

void EditorWindow::build() {
    followDisplay();
    // Lets the time asleep pass before the input, so that a game which a key starts does not begin with a jump.
    if (!m_animating)
        step({}, false);

    // Frames that are not shown cost little, so every event gets its own and a burst still ends in one picture.
    int settling = m_animating ? 1 : 2;
    while (!m_input.empty()) {
        const std::vector<InputEvent> events = m_input.takeFrame();
        const InputEvent& event = events[0];
        if (event.repeat) {
            InputEvent release = event;
            release.down = false;
            gui::feed(release);
            step({}, false);
        }
        step(events, false);
        const bool mayOpenPopup = event.kind != InputEvent::Kind::Move && !isTyping(event);
        for (int frame = 0; mayOpenPopup && frame < settlingFrames; ++frame)
            step({}, false);
        settling = 1;
    }
    for (; settling > 1; --settling)
        step({}, false);
    step({}, true);

    if (m_context->fonts.stale())
        m_context->requestFrame(0);
    const std::optional<double> wait = std::exchange(m_context->nextFrameIn, std::nullopt);
    m_frameAt = wait ? std::optional(windowSeconds() + *wait) : std::nullopt;
    m_animating = wait && *wait <= 0;
}

void EditorWindow::present() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    glViewport(0, 0, static_cast<int>(size.x), static_cast<int>(size.y));
    const ImVec4 background = ui::vec4(ui::colors::window);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    m_window->swap();

    m_input.showCursor(ImGui::GetMouseCursor());
    if (const std::string title = m_shell->session().windowTitle(); std::exchange(m_title, title) != title)
        m_window->setTitle(title);
}

void EditorWindow::followDisplay() {
    const auto [width, height] = m_window->size();
    const WindowSize pixels = m_window->pixels();
    ImGui::GetIO().DisplaySize = {static_cast<float>(std::max(1, pixels.width)),
                                  static_cast<float>(std::max(1, pixels.height))};
    m_input.setPixelsPerUnit(width > 0 ? 1.0 * pixels.width / width : 1);
    m_shell->setFocused(m_window->focused());
    m_shell->preferences().windowWidth = width;
    m_shell->preferences().windowHeight = height;
}

void EditorWindow::step(const std::vector<InputEvent>& events, bool shown) {
    // The content scale alone is right on X11, Wayland and macOS, since everything is laid out in framebuffer pixels.
    const float scale =
        std::clamp(m_window->scale() * static_cast<float>(m_shell->preferences().interfaceSize), 0.75F, 4.0F);
    if (std::exchange(m_context->scale, scale) != scale)
        ui::applyStyle();
    for (const InputEvent& event : events) {
        gui::feed(event);
        if (event.kind == InputEvent::Kind::Character)
            m_context->fonts.need(event.code);
    }
    m_context->fonts.prepare(scale);

    const double now = windowSeconds();
    const double seconds = now - std::exchange(m_steppedAt, now);
    ImGui::GetIO().DeltaTime = std::max(1e-6F, static_cast<float>(seconds));
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    m_shell->frame(events, seconds, shown);
    if (shown)
        ImGui::Render();
    else
        ImGui::EndFrame();
}

std::optional<double> EditorWindow::turn() {
    const double now = windowSeconds();
    bool news = false;
    if (now >= m_upkeepAt) {
        news = m_shell->upkeep(now);
        m_upkeepAt = now + (m_shell->editor().document().modified() ? upkeepSeconds / 2 : upkeepSeconds);
    }
    const double frameAt = m_window->hidden() ? m_upkeepAt : m_frameAt.value_or(m_upkeepAt);
    const bool damaged = m_input.takeDamage();
    if (!m_shell->takeWake() && !damaged && !news && m_input.empty() && now < frameAt)
        return std::min(frameAt, m_upkeepAt) - now;
    build();
    present();
    return m_shell->closed() ? std::nullopt : std::optional(0.0);
}

} // namespace brickyard
