#include "runtime/player/screens/card_grid.hpp"

#include "runtime/scene/bricks.hpp"

namespace brickyard {
namespace {

// In page units.
constexpr double narrowestCard = 168;
constexpr double cardGap = 12;
constexpr double cardLabelHeight = 48;
constexpr double widestGrid = 900;

/// The bricks, in their true proportions, on the board's colour.
void drawLevelPicture(const Page& page, const Box& box, const Pack& pack, int place) {
    const Level& level = pack.levels[place];
    const Theme theme = themeFor(pack, level);
    const Rules rules = rulesFor(pack, level, place);
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    page.canvas.shape(box,
                      {.fill = mix(colorsOf(theme).board, colorsOf(theme).surround, 0.5), .corner = page.corner(5)});
    const Box bricks = {0, layout.gridTop, layout.width, layout.gridTop + layout.rows * layout.cellHeight};
    drawBricks(Painter(page.canvas, Camera::fit(bricks, grown(box, -7 * page.unit)), theme, layout), layout,
               rules.gridGap, level.grid, {});
}

void drawCard(const Page& page, const Box& box, const Card& card, bool chosen) {
    const double unit = page.unit;
    page.panel(box, 1, chosen);
    Box picture = snapped(grown(box, -6 * unit));
    picture.bottom = std::round(box.bottom - cardLabelHeight * unit);
    if (card.pack)
        drawLevelPicture(page, picture, *card.pack, card.place);
    else
        page.canvas.text("!", picture.center(), {40 * unit, page.colors.faintText, Align::Center});

    const double left = box.left + 10 * unit;
    const double width = box.width() - 20 * unit;
    page.canvas.text(card.title, {left, picture.bottom + 16 * unit},
                     {13.5 * unit, page.colors.text, Align::Left, width});
    page.canvas.text(
        card.detail, {left, picture.bottom + 33 * unit},
        {10.5 * unit, card.progress == 1 ? page.colors.accent : page.colors.faintText, Align::Left, width});
    if (card.progress > 0)
        page.canvas.shape(
            {picture.left, picture.bottom - 2.5 * unit, picture.left + picture.width() * card.progress, picture.bottom},
            {.fill = page.colors.accent, .corner = page.corner(2)});
}

} // namespace

CardGrid::Measures CardGrid::measure() {
    const Box body = pageBody(m_player.window());
    const double unit = pageUnit(m_player.window());
    Measures measures;
    measures.gap = cardGap * unit;
    const double width = std::min(body.width(), widestGrid * unit) - measures.gap;
    measures.columns = std::max(1, static_cast<int>(width / (narrowestCard * unit)));
    measures.pitch.x = width / measures.columns;
    measures.pitch.y = measures.pitch.x * 0.5 + (cardLabelHeight + cardGap) * unit;

    const int rows = (m_count + measures.columns - 1) / measures.columns;
    m_scroller.fit(rows * measures.pitch.y + measures.gap, body.height());
    if (std::exchange(m_revealChosen, false)) {
        const int row = m_chosen / measures.columns;
        m_scroller.reveal(row * measures.pitch.y, (row + 1) * measures.pitch.y + measures.gap);
    }
    measures.origin = {body.center().x - (width - measures.gap) / 2, body.top + measures.gap - m_scroller.offset()};
    return measures;
}

Box CardGrid::boxOf(const Measures& measures, int index) {
    const int row = index / measures.columns;
    const Vec2 corner = measures.origin + Vec2{index % measures.columns * measures.pitch.x, row * measures.pitch.y};
    return {corner.x, corner.y, corner.x + measures.pitch.x - measures.gap, corner.y + measures.pitch.y - measures.gap};
}

std::pair<int, int> CardGrid::inView(const Measures& measures) const {
    const auto firstRow = static_cast<int>(m_scroller.offset() / measures.pitch.y);
    const auto lastRow = static_cast<int>((m_player.window().bottom - measures.origin.y) / measures.pitch.y);
    return {firstRow * measures.columns, std::min(m_count, (lastRow + 1) * measures.columns)};
}

std::optional<int> CardGrid::indexAt(Vec2 pixel) {
    const Measures measures = measure();
    const auto [first, end] = inView(measures);
    for (int index = first; index < end && hits(pageBody(m_player.window()), pixel); ++index)
        if (hits(boxOf(measures, index), pixel))
            return index;
    return std::nullopt;
}

void CardGrid::press(PlayerKey key) {
    if (key == PlayerKey::Escape || m_count == 0) {
        m_player.pop();
    } else if (key <= PlayerKey::Down) {
        const int columns = measure().columns;
        const std::array<int, 4> steps = {-1, 1, -columns, columns};
        m_chosen = std::clamp(m_chosen + steps[static_cast<int>(key)], 0, m_count - 1);
        m_revealChosen = true;
        m_player.sound().play({Tone::MenuMove});
    } else if (turnsPages(key)) {
        const Measures measures = measure();
        const int page =
            measures.columns * std::max(1, static_cast<int>(pageBody(m_player.window()).height() / measures.pitch.y));
        const int step = key >= PlayerKey::Home ? m_count : page;
        m_chosen =
            std::clamp(m_chosen + (key == PlayerKey::PageUp || key == PlayerKey::Home ? -step : step), 0, m_count - 1);
        m_revealChosen = true;
    } else {
        m_player.sound().play({Tone::MenuPick});
        pick(m_chosen);
    }
}

void CardGrid::pointAt(Vec2 pixel) {
    m_chosen = indexAt(pixel).value_or(m_chosen);
}

void CardGrid::click(Vec2 pixel) {
    if (hits(backButton(m_player.window()), pixel)) {
        m_player.pop();
    } else if (const std::optional<int> index = indexAt(pixel)) {
        m_chosen = *index;
        press(PlayerKey::Enter);
    }
}

void CardGrid::scroll(double distance) {
    measure();
    m_scroller.move(distance);
}

void CardGrid::draw(Canvas& canvas) {
    const Page page(canvas, m_player.theme());
    page.background();
    const Measures measures = measure();
    const auto [first, end] = inView(measures);
    for (int index = first; index < end; ++index)
        drawCard(page, boxOf(measures, index), cardAt(index), index == m_chosen);
    m_scroller.drawBar(page);
    drawHeading(page);
}

} // namespace brickyard
