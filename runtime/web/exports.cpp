// What the scripts in page/ call.

#include "core/pack/pack_json.hpp"
#include "runtime/gl/renderer.hpp"
#include "runtime/player/flow/player.hpp"
#include "runtime/web/browser.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

// In imports.js.
extern "C" void resumeSound();
extern "C" void defineTerm(const char* kind, std::size_t kindLength, const char* name, std::size_t nameLength,
                           int value);

namespace brickyard {
namespace {

struct WebPlayer {
    explicit WebPlayer(std::uint64_t seed) : player(storage, {seed}) {}

    LocalStorage storage;
    Player player;
    std::optional<Renderer> renderer;
    GamepadState gamepads;
};

// It lives as long as the page.
WebPlayer* webPlayer = nullptr;

template <typename Term>
void defineTerms(std::string_view kind, std::initializer_list<std::pair<std::string_view, Term>> terms) {
    for (const auto& [name, term] : terms)
        defineTerm(kind.data(), kind.size(), name.data(), name.size(), static_cast<int>(term));
}

/// The page knows these only by name. A screen reader says those of the views.
void tellPageOurTerms() {
    using Key = PlayerKey;
    using View = PlayerView;
    // clang-format off
    defineTerms<Key>("Key", {
        {"left", Key::Left}, {"right", Key::Right}, {"up", Key::Up}, {"down", Key::Down}, {"enter", Key::Enter},
        {"space", Key::Space}, {"escape", Key::Escape}, {"pause", Key::Pause}, {"mute", Key::Mute},
        {"fullScreen", Key::FullScreen}, {"pageUp", Key::PageUp}, {"pageDown", Key::PageDown}, {"home", Key::Home},
        {"end", Key::End}});
    defineTerms<View>("View", {
        {"Title", View::Title}, {"Ready", View::Ready}, {"Playing", View::Playing}, {"Paused", View::Paused},
        {"Cleared", View::Cleared}, {"Won", View::Won}, {"Game over", View::GameOver}, {"Solution", View::Solution},
        {"Packs", View::Packs}, {"Levels", View::Levels}, {"Power-ups", View::Legend}, {"Settings", View::Settings},
        {"Message", View::Message}});
    // clang-format on
    defineTerms<PlayerDevice>("Device", {{"desk", PlayerDevice::Desk}, {"touch", PlayerDevice::Touch}});
}

bool startWebGl() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
    return context > 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void setFullScreen(bool on) {
    if (webPlayer->player.profile().settings().fullScreen != on)
        webPlayer->player.changeSettings([on](PlayerSettings& settings) { settings.fullScreen = on; });
}

EMSCRIPTEN_KEEPALIVE void sayFullScreenIsRefused() {
    webPlayer->player.showNotice("The browser does not allow full screen here.");
}

EMSCRIPTEN_KEEPALIVE void loseGraphics() {
    webPlayer->renderer.reset();
    webPlayer->player.loseFocus();
}

EMSCRIPTEN_KEEPALIVE void restoreGraphics() {
    webPlayer->renderer.emplace();
    webPlayer->player.resize(1, 1); // Makes the next frame draw.
}

/// False without WebGL 2.
EMSCRIPTEN_KEEPALIVE bool startPlayer(std::size_t packLength, double seed, bool prefersStillness) {
    if (!startWebGl())
        return false;
    tellPageOurTerms();
    webPlayer = new WebPlayer(static_cast<std::uint64_t>(seed));
    restoreGraphics();
    setFullScreen(false);
    Player& player = webPlayer->player;
    if (prefersStillness && webPlayer->storage.read(StoredText::Settings) == std::string())
        player.changeSettings([](PlayerSettings& settings) { settings.reducedMotion = true; });

    if (Result<Pack> pack = parsePack(takePackText(packLength), "This page's pack"))
        player.open(std::move(*pack));
    else
        player.showMessage("Cannot open this pack", pack.error().message);
    return true;
}

EMSCRIPTEN_KEEPALIVE void showFrame(double seconds, int width, int height, double pixelsPerPoint) {
    Player& player = webPlayer->player;
    if (width != player.window().width() || height != player.window().height() ||
        pixelsPerPoint != player.pixelsPerPoint())
        player.resize(width, height, pixelsPerPoint);
    player.setGamepad(std::exchange(webPlayer->gamepads, {}));
    player.update(seconds);
    if (!player.needsDrawing())
        return;
    player.draw(webPlayer->renderer->begin(player.window()));
    webPlayer->renderer->end(height);
}

EMSCRIPTEN_KEEPALIVE void addGamepad(double x, double y, bool confirm, bool back, bool start) {
    webPlayer->gamepads.merge({x, y, confirm, back, start});
}

EMSCRIPTEN_KEEPALIVE void useDevice(int device) {
    webPlayer->player.useDevice(static_cast<PlayerDevice>(device));
}

EMSCRIPTEN_KEEPALIVE void pointAt(double x, double y) {
    webPlayer->player.pointAt({x, y});
}

EMSCRIPTEN_KEEPALIVE void steerBy(double pixels) {
    webPlayer->player.steerBy(pixels);
}

EMSCRIPTEN_KEEPALIVE bool isOnBoard(double x, double y) {
    return webPlayer->player.isOnBoard({x, y});
}

EMSCRIPTEN_KEEPALIVE bool pressPointer(double x, double y) {
    return webPlayer->player.pressPointer({x, y});
}

EMSCRIPTEN_KEEPALIVE void releasePointer() {
    webPlayer->player.releasePointer();
}

EMSCRIPTEN_KEEPALIVE void click(double x, double y, bool givesFocus) {
    webPlayer->player.click({x, y}, givesFocus);
}

EMSCRIPTEN_KEEPALIVE void scrollBy(double distance) {
    webPlayer->player.scroll(distance);
}

EMSCRIPTEN_KEEPALIVE void pressKey(int key) {
    webPlayer->player.press(static_cast<PlayerKey>(key));
}

EMSCRIPTEN_KEEPALIVE void releaseKey(int key) {
    webPlayer->player.release(static_cast<PlayerKey>(key));
}

EMSCRIPTEN_KEEPALIVE bool canGoBack() {
    return webPlayer->player.canGoBack();
}

/// As Escape, but the hints go on naming the device that they named.
EMSCRIPTEN_KEEPALIVE void goBack() {
    Player& player = webPlayer->player;
    const PlayerDevice device = player.device();
    player.press(PlayerKey::Escape);
    player.release(PlayerKey::Escape);
    player.useDevice(device);
}

EMSCRIPTEN_KEEPALIVE void showTitle() {
    webPlayer->player.showTitle();
}

EMSCRIPTEN_KEEPALIVE void wakeSound() {
    webPlayer->player.sound().open();
    resumeSound();
}

EMSCRIPTEN_KEEPALIVE void rereadStorage() {
    webPlayer->player.rereadStorage();
}

EMSCRIPTEN_KEEPALIVE int view() {
    return static_cast<int>(webPlayer->player.view());
}

EMSCRIPTEN_KEEPALIVE void loseFocus() {
    webPlayer->player.loseFocus();
}

EMSCRIPTEN_KEEPALIVE bool inPlay() {
    return webPlayer->player.inPlay();
}

EMSCRIPTEN_KEEPALIVE bool wantsFullScreen() {
    return webPlayer->player.profile().settings().fullScreen;
}

} // extern "C"

} // namespace brickyard
