#pragma once

#include "core/base/geometry.hpp"

#include <cstdint>
#include <functional>

namespace brickyard {

class Canvas;
class PackRun;

enum class PlayerKey : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Escape,
    Pause,
    Mute,
    FullScreen,
    PageUp,
    PageDown,
    Home,
    End,
};

constexpr bool isArrow(PlayerKey key) {
    return key == PlayerKey::Left || key == PlayerKey::Right || key == PlayerKey::Up || key == PlayerKey::Down;
}

constexpr bool turnsPages(PlayerKey key) {
    return key == PlayerKey::PageUp || key == PlayerKey::PageDown || key == PlayerKey::Home || key == PlayerKey::End;
}

constexpr bool turnsBack(PlayerKey key) {
    return key == PlayerKey::PageUp || key == PlayerKey::Home;
}

/// What follows the pointer while its button is down.
using PointerDrag = std::function<void(Vec2 pixel)>;

/// What the user last touched, which decides how prompts are worded.
enum class PlayerDevice : std::uint8_t { Desk, Touch, Gamepad };

enum class PlayerView : std::uint8_t {
    Title,
    Ready,
    Playing,
    Paused,
    Cleared,
    Won,
    GameOver,
    Solution,
    Packs,
    Levels,
    Legend,
    Settings,
    Message,
};

/// The player keeps a stack of these. Only the top one gets input and time.
/// A screen finds the places of its parts as it draws them, and is always drawn before it gets input.
class PlayerScreen {
public:
    virtual ~PlayerScreen() = default;

    virtual PlayerView view() const = 0;
    virtual void press(PlayerKey key) = 0;
    virtual void click(Vec2 pixel) = 0;
    virtual void pointAt(Vec2 /*pixel*/) {}
    /// Empty unless there is something to drag at that pixel.
    virtual PointerDrag grab(Vec2 /*pixel*/) { return {}; }
    virtual void steerBy(double /*pixels*/) {}
    virtual bool isOnBoard(Vec2 /*pixel*/) const { return false; }
    virtual bool isBesideMenu(Vec2 /*pixel*/) const { return false; }
    virtual void scroll(double /*distance*/) {}
    virtual void loseFocus() {}
    /// The screen above it has gone.
    virtual void comeBack() {}
    virtual void update(double /*realSeconds*/) {}
    virtual void draw(Canvas& canvas) = 0;
    /// Whether it changes without input.
    virtual bool moves() const { return false; }
    virtual const PackRun* run() const { return nullptr; }
};

} // namespace brickyard
