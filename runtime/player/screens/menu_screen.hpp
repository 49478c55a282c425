#pragma once

#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"

namespace brickyard {

struct MenuItem {
    std::string label;
    std::function<void()> pick;
    std::string value;               ///< Shown at the right.
    std::function<void(int)> adjust; ///< By -1 or 1, in place of `pick`.
};

/// A screen around a column of buttons, for keys, gamepad, mouse and touch alike.
class MenuScreen : public PlayerScreen {
public:
    explicit MenuScreen(Player& player) : m_player(player) {}

    void press(PlayerKey key) override;
    void pointAt(Vec2 pixel) override;
    void click(Vec2 pixel) override;

protected:
    /// In page units.
    static constexpr double rowHeight = 36;
    static constexpr double menuWidth = 230;

    virtual std::vector<MenuItem> items() = 0;
    /// The rows share it.
    virtual Box menuBox() = 0;
    virtual void back() { player().pop(); }
    virtual void clickOutside(Vec2 /*pixel*/) {}

    void drawMenu(const Page& page);
    double menuHeight() { return static_cast<double>(items().size()) * rowHeight * unit(); }
    double unit() const { return pageUnit(m_player.window()); }
    Player& player() const { return m_player; }

private:
    std::optional<int> rowAt(Vec2 pixel);
    void choose(int row);
    void activate(int step);

    Player& m_player;
    int m_chosen = 0;
};

} // namespace brickyard
