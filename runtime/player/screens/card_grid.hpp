#pragma once

#include "runtime/player/screens/page.hpp"
#include "runtime/player/screens/screens.hpp"

namespace brickyard {

struct Card {
    std::string title;
    std::string detail;
    const Pack* pack = nullptr; ///< With the place, the level to picture. Null for one that cannot be opened.
    int place = 0;
    double progress = 0; ///< From 0 to 1.
};

/// A page of picture cards to choose from. It asks only for those in view, so any number scrolls smoothly.
class CardGrid : public PlayerScreen {
public:
    CardGrid(Player& player, int count, int chosen) : m_player(player), m_count(count), m_chosen(chosen) {}

    void press(PlayerKey key) override;
    void pointAt(Vec2 pixel) override;
    void click(Vec2 pixel) override;
    PointerDrag grab(Vec2 pixel) override { return m_scroller.grab(m_player.window(), pixel); }
    void scroll(double distance) override;
    void draw(Canvas& canvas) override;

protected:
    virtual Card cardAt(int index) = 0;
    virtual void pick(int index) = 0;
    virtual void drawHeading(const Page& page) const = 0;

    Player& player() const { return m_player; }

private:
    struct Measures {
        int columns = 1;
        Vec2 pitch; ///< From one card to the next.
        Vec2 origin;
        double gap = 0;
    };

    /// Also fits the scrolling to the window.
    Measures measure();
    static Box boxOf(const Measures& measures, int index);
    /// The first card in view and the one after the last.
    std::pair<int, int> inView(const Measures& measures) const;
    std::optional<int> indexAt(Vec2 pixel);

    Player& m_player;
    int m_count;
    int m_chosen;
    bool m_revealChosen = true;
    Scroller m_scroller;
};

} // namespace brickyard
