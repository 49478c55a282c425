#pragma once

#include "runtime/player/screens/screens.hpp"
#include "runtime/player/screens/scroller.hpp"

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
    PointerDrag grab(Vec2 pixel) override { return m_scroller.grab(pixel); }
    void scroll(double distance) override { m_scroller.move(distance); }
    void draw(Canvas& canvas) override;

protected:
    virtual Card cardAt(int index) = 0;
    /// A few cards whose words are likely to be the longest. Every card gets room for as much.
    virtual std::vector<int> wordiestCards() const { return {}; }
    virtual void pick(int index) = 0;
    virtual void drawHeading(const Page& page) const = 0;

    Player& player() const { return m_player; }

private:
    void measure(const Page& page);
    void revealChosen();
    int stepFor(PlayerKey key) const;
    Box boxOf(int index) const;
    /// The first card in view and the one after the last.
    std::pair<int, int> inView() const;
    std::optional<int> indexAt(Vec2 pixel) const;

    Player& m_player;
    int m_count;
    int m_chosen;
    bool m_measured = false;
    Scroller m_scroller;
    Box m_backButton;
    int m_columns = 1;
    Vec2 m_pitch; ///< From one card to the next.
    double m_pictureHeight = 0;
    double m_left = 0;
    double m_gap = 0;
};

} // namespace brickyard
