#include "runtime/player/flow/player.hpp"

#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"

namespace brickyard {
namespace {

constexpr double secondsPerNoticeLetter = 0.05;

int sideOf(double axis) {
    return (axis > 0.5) - (axis < -0.5);
}

} // namespace

Player::Player(Storage& storage, PlayerOptions options)
    : m_options(std::move(options)), m_profile(storage), m_random(m_options.seed) {
    applySettings();
}

Player::~Player() {
    // A game saves its score as it goes, and needs the profile for that.
    replaceScreens(nullptr);
}

void Player::open(Pack pack) {
    m_pack = std::make_shared<const Pack>(std::move(pack));
    showTitle();
}

void Player::showTitle() {
    replaceScreens(makeTitleScreen(*this));
}

void Player::play(int place) {
    if (const std::optional<int> first = playablePlace(*m_pack, place))
        replaceScreens(makePlayScreen(*this, PackRun(m_pack, *first, nextSeed())));
    else
        showMessage("Nothing to play", place == 0 ? "No level of this pack has a brick to break."
                                                  : "From here on, no level has a brick to break.");
}

void Player::showMessage(std::string title, std::string text) {
    if (!m_screens.empty())
        loseFocus();
    push(makeMessageScreen(*this, std::move(title), std::move(text)));
}

void Player::showNotice(std::string text) {
    m_noticeSeconds = 1.5 + secondsPerNoticeLetter * static_cast<double>(text.size());
    m_notice = std::move(text);
    m_changed = true;
}

void Player::push(std::shared_ptr<PlayerScreen> screen) {
    releasePointer();
    m_screens.push_back(std::move(screen));
    m_changed = true;
}

void Player::pop() {
    releasePointer();
    if (m_screens.size() > 1)
        m_screens.pop_back();
    else
        quit();
    m_changed = true;
}

void Player::replaceScreens(std::shared_ptr<PlayerScreen> screen) {
    while (!m_screens.empty())
        m_screens.pop_back();
    m_feedback.reset();
    push(std::move(screen));
}

std::shared_ptr<PlayerScreen> Player::touchTop() {
    m_changed = true;
    return m_screens.back();
}

void Player::resize(int width, int height, double pixelsPerPoint) {
    m_pixelsPerPoint = pixelsPerPoint;
    m_window = {0, 0, std::max(1.0, 1.0 * width), std::max(1.0, 1.0 * height)};
    m_changed = true;
}

void Player::press(PlayerKey key) {
    m_device = PlayerDevice::Desk;
    const bool repeated = !m_heldKeys.insert(key).second;
    if (key == PlayerKey::Left || key == PlayerKey::Right)
        m_tappedSide = key == PlayerKey::Left ? -1 : 1;
    // A held arrow walks through a menu, but a held Space must not pause the game that it served.
    if (!repeated || isArrow(key) || turnsPages(key))
        dispatch(key);
}

void Player::release(PlayerKey key) {
    m_heldKeys.erase(key);
}

void Player::dispatch(PlayerKey key) {
    if (key == PlayerKey::Mute) {
        changeSettings([](PlayerSettings& settings) { settings.muted = !settings.muted; });
        showNotice(m_profile.settings().muted ? "Sound off" : "Sound on");
    } else if (key == PlayerKey::FullScreen) {
        changeSettings([](PlayerSettings& settings) { settings.fullScreen = !settings.fullScreen; });
    } else {
        touchTop()->press(key);
    }
}

void Player::setGamepad(const GamepadState& gamepad) {
    const GamepadState before = std::exchange(m_gamepad, gamepad);
    const auto pressIf = [this](bool pressed, PlayerKey key) {
        if (!pressed)
            return;
        m_device = PlayerDevice::Gamepad;
        dispatch(key);
    };
    const int across = sideOf(gamepad.x);
    const int down = sideOf(gamepad.y);
    pressIf(across != 0 && across != sideOf(before.x), across < 0 ? PlayerKey::Left : PlayerKey::Right);
    pressIf(down != 0 && down != sideOf(before.y), down < 0 ? PlayerKey::Up : PlayerKey::Down);
    pressIf(gamepad.confirm && !before.confirm, PlayerKey::Enter);
    pressIf(gamepad.back && !before.back, PlayerKey::Escape);
    pressIf(gamepad.start && !before.start, PlayerKey::Pause);
}

double Player::steering() const {
    const double keys = 1.0 * m_heldKeys.count(PlayerKey::Right) - 1.0 * m_heldKeys.count(PlayerKey::Left);
    return keys != 0 ? keys : (m_tappedSide != 0 ? m_tappedSide : m_gamepad.x);
}

void Player::pointAt(Vec2 pixel) {
    const std::shared_ptr<PlayerScreen> top = touchTop();
    m_drag ? m_drag(pixel) : top->pointAt(pixel);
}

void Player::steerBy(double pixels) {
    touchTop()->steerBy(pixels);
}

bool Player::pressPointer(Vec2 pixel) {
    m_drag = touchTop()->grab(pixel);
    if (m_drag)
        m_drag(pixel);
    return m_drag != nullptr;
}

void Player::click(Vec2 pixel) {
    touchTop()->click(pixel);
    // The click may have started or resumed a game, whose paddle has not met the mouse yet.
    if (inPlay() && m_device == PlayerDevice::Desk)
        pointAt(pixel);
}

void Player::scroll(double distance) {
    touchTop()->scroll(distance);
}

void Player::loseFocus() {
    m_heldKeys.clear();
    releasePointer();
    touchTop()->loseFocus();
}

void Player::rereadStorage() {
    m_profile.reread();
    applySettings();
}

bool Player::canGoBack() const {
    return m_screens.size() > 1 || (view() != PlayerView::Title && view() != PlayerView::Message);
}

void Player::changeSettings(const std::function<void(PlayerSettings&)>& change) {
    PlayerSettings settings = m_profile.settings();
    change(settings);
    m_profile.setSettings(settings);
    applySettings();
}

void Player::applySettings() {
    const PlayerSettings& settings = m_profile.settings();
    m_feedback.sound.setVolume(settings.muted ? 0 : 1.0 * settings.volume / PlayerSettings::loudest);
    m_feedback.effects.setReducedMotion(settings.reducedMotion);
    m_changed = true;
}

void Player::update(double realSeconds) {
    const std::shared_ptr<PlayerScreen> top = m_screens.back();
    top->update(realSeconds);
    m_tappedSide = 0;
    if (std::string notice = m_profile.takeNotice(); !notice.empty()) {
        showNotice(std::move(notice));
    } else if (!m_notice.empty() && (m_noticeSeconds -= realSeconds) <= 0) {
        m_notice.clear();
        m_changed = true;
    }
}

void Player::draw(Canvas& canvas) {
    m_screens.back()->draw(canvas);
    if (!m_notice.empty())
        Page(canvas, theme()).notice(m_notice);
    m_changed = false;
}

bool Player::needsDrawing() const {
    return m_changed || m_screens.back()->moves();
}

const PackRun* Player::run() const {
    const PackRun* topmost = nullptr;
    for (const std::shared_ptr<PlayerScreen>& screen : m_screens)
        topmost = screen->run() ? screen->run() : topmost;
    return topmost;
}

Theme Player::theme() const {
    return run() ? run()->theme() : Theme::Flat;
}

} // namespace brickyard
