#include "runtime/player/flow/player.hpp"

#include "runtime/play/double_click.hpp"
#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"

namespace brickyard {
namespace {

constexpr double secondsPerNoticeLetter = 0.05;

// In points.
constexpr double doubleTapReach = 20;
constexpr Vec2 smallestWindow = {320, 280};

int sideOf(double axis) {
    return (axis > 0.5) - (axis < -0.5);
}

std::vector<GameIdentity> gamesOffered(const PlayerOptions& options) {
    std::vector<GameIdentity> games;
    if (options.listPacks)
        for (const PackSource& source : options.listPacks())
            if (const Result<Pack> pack = source.open())
                games.push_back(identityOf(*pack));
    return games;
}

} // namespace

Player::Player(Storage& storage, PlayerOptions options)
    : m_options(std::move(options)), m_profile(storage), m_random(m_options.seed) {
    applySettings();
}

void Player::open(Pack pack) {
    // A game that is still running saves its score, which belongs to the pack before.
    m_screens.clear();
    m_pack = std::make_shared<const Pack>(std::move(pack));
    m_identity = identityOf(*m_pack);
    m_standing.reset();
    m_profile.adoptRecord(m_identity, [this] { return gamesOffered(m_options); });
    showTitle();
}

void Player::showTitle(const std::optional<LastGame>& last) {
    replaceScreens(makeTitleScreen(*this, last));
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
    m_screens.push_back(std::move(screen));
    noteNewScreen();
}

void Player::pop() {
    if (m_screens.size() == 1)
        return quit();
    m_screens.pop_back();
    noteNewScreen();
    m_screens.back()->comeBack();
}

void Player::noteNewScreen() {
    releasePointer();
    rereadStorage();
}

void Player::replaceScreens(std::shared_ptr<PlayerScreen> screen) {
    m_screens.clear();
    m_feedback.reset();
    push(std::move(screen));
}

std::shared_ptr<PlayerScreen> Player::touchTop() {
    if (!m_topIsDrawn) {
        Canvas unseen;
        unseen.reset(m_window);
        drawTop(unseen);
    }
    m_changed = true;
    return m_screens.back();
}

void Player::resize(int width, int height, double pixelsPerPoint) {
    m_pixelsPerPoint = pixelsPerPoint;
    m_window = {0, 0, std::max(1.0, 1.0 * width), std::max(1.0, 1.0 * height)};
    m_changed = true;
    m_topIsDrawn = false;
}

double Player::point() const {
    return std::min({m_pixelsPerPoint, m_window.width() / smallestWindow.x, m_window.height() / smallestWindow.y});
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
        changeSettings([muted = !m_profile.settings().muted](PlayerSettings& settings) { settings.muted = muted; });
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
    m_pointer = pixel;
    const std::shared_ptr<PlayerScreen> top = touchTop();
    m_drag ? m_drag(pixel) : top->pointAt(pixel);
}

void Player::steerBy(double pixels) {
    touchTop()->steerBy(pixels);
}

bool Player::pressPointer(Vec2 pixel) {
    m_drag = endsDoubleClick(pixel) ? nullptr : touchTop()->grab(pixel);
    if (m_drag)
        m_drag(pixel);
    return m_drag != nullptr;
}

bool Player::endsDoubleClick(Vec2 pixel) const {
    const double reach = (m_device == PlayerDevice::Touch ? doubleTapReach : doubleClickReach) * m_pixelsPerPoint;
    return m_leadingClick && isDoubleClick(m_secondsSinceClick, pixel - *m_leadingClick, reach);
}

void Player::click(Vec2 pixel, bool givesFocus) {
    if (endsDoubleClick(pixel) || (givesFocus && touchTop()->isBesideMenu(pixel)))
        return;
    m_pointer = pixel;
    const PlayerView before = view();
    touchTop()->click(pixel);
    m_leadingClick = view() != before ? std::optional(pixel) : std::nullopt;
    m_secondsSinceClick = 0;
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
    m_topIsDrawn = false;
    applySettings();
}

bool Player::canGoBack() const {
    return m_screens.size() > 1 || (view() != PlayerView::Title && view() != PlayerView::Message);
}

void Player::changeSettings(const std::function<void(PlayerSettings&)>& change) {
    m_profile.changeSettings(change);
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
    m_secondsSinceClick += realSeconds;
    if (std::string notice = m_profile.takeNotice(); !notice.empty()) {
        showNotice(std::move(notice));
    } else if (!m_notice.empty() && (m_noticeSeconds -= realSeconds) <= 0) {
        m_notice.clear();
        m_changed = true;
    }
}

void Player::drawTop(Canvas& canvas) {
    canvas.setPoint(point());
    m_screens.back()->draw(canvas);
    m_topIsDrawn = true;
}

void Player::draw(Canvas& canvas) {
    drawTop(canvas);
    if (!m_notice.empty())
        Page(canvas, look()).notice(m_notice);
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

const Standing& Player::standing() {
    if (const PackRecord now = record(); !m_standing || m_standing->first != now)
        m_standing.emplace(now, standingIn(*m_pack, now));
    return m_standing->second;
}

const Look& Player::look() const {
    return run() ? run()->look() : lookOf(Theme::Flat);
}

} // namespace brickyard
