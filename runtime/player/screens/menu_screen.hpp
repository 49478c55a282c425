#pragma once

#include "runtime/draw/text_block.hpp"
#include "runtime/player/screens/screens.hpp"
#include "runtime/player/screens/scroller.hpp"

namespace brickyard {

struct MenuSlider {
    int value = 0;
    int most = 0;
    std::function<void(int)> set;
};

struct MenuItem {
    std::string label;
    std::function<void()> pick; ///< Empty for a slider.
    std::string value;          ///< Shown at the right.
    std::optional<MenuSlider> slider;
};

/// A screen around columns of buttons, for keys, gamepad, mouse and touch alike. It scrolls if the window is too low.
class MenuScreen : public PlayerScreen {
public:
    explicit MenuScreen(Player& player) : m_player(player) {}

    void press(PlayerKey key) override;
    void pointAt(Vec2 pixel) override;
    void click(Vec2 pixel) override;
    bool isBesideMenu(Vec2 pixel) const override { return !rowAt(pixel); }
    PointerDrag grab(Vec2 pixel) override;
    void scroll(double distance) override { m_scroller.move(distance); }

protected:
    /// In page units: of one column on its own, and of two side by side.
    static constexpr double menuWidth = 230;
    static constexpr double doubleMenuWidth = 340;

    virtual std::vector<MenuItem> items() = 0;
    virtual void back() { player().pop(); }
    virtual void clickOutside(Vec2 /*pixel*/) {}

    double menuHeight(const Page& page, int columns = 1);
    /// The y at which content of that height starts: in the middle of `view`, or as far as it has been scrolled.
    double placeContent(const Page& page, const Box& view, double height);
    /// After `placeContent`. The items fill one column after another.
    void drawMenu(const Page& page, Vec2 topCenter, double width, int columns = 1);
    Player& player() const { return m_player; }

private:
    /// As it was last drawn, but not scrolled.
    struct Row {
        Box box;
        Box track; ///< Of a slider.
    };

    std::optional<int> rowAt(Vec2 pixel) const;
    void choose(int row);
    void walkTo(int row);
    void activate(const MenuItem& item);
    void slideTo(int row, int value);

    Player& m_player;
    int m_chosen = 0;
    std::vector<Row> m_rows;
    int m_rowsPerColumn = 1;
    Scroller m_scroller;
};

} // namespace brickyard
