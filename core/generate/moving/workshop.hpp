#pragma once

#include "core/generate/draft.hpp"
#include "core/pack/piece.hpp"
#include "core/pack/rules.hpp"

// A moving family lays out pieces, and leaves what their bricks become to a Draft, as a still family does.
// Only +, -, *, / and square roots are used, which every platform computes alike.

namespace brickyard::generation {

/// The part of the board that pieces may sweep. Families measure from its middle.
struct Arena {
    Vec2 middle;
    Vec2 half; ///< Of its width and its height.
    double boardWidth = 0;
    /// Things that move against each other stay this far apart, and this far from the walls, so they pinch no ball.
    double lane = 0;
    double pace = 0; ///< How fast bricks travel, in board units a second.

    explicit Arena(const Rules& rules);
};

struct Disc {
    Vec2 at;
    double radius = 0;
};

/// Cells that repeat along a piece. The density fills them from the first on.
struct Run {
    int first = 0; ///< Among the draft's orbits.
    int period = 1;

    int at(int place) const { return first + place % period; }
};

/// A piece whose bricks are still to be decided. Those that its grid holds already are kept.
struct Blank {
    Piece piece;
    std::vector<int> orbits; ///< For each cell, or -1.
    bool patterned = false;  ///< Its grid is a still pattern, which the density has thinned already.

    Blank(Vec2 at, Vec2 cell, int columns, int rows, PieceShape shape = PieceShape::Box);
    /// One round brick.
    Blank(Disc disc) : Blank(disc.at, Vec2{2, 2} * disc.radius, 1, 1, PieceShape::Round) {}

    void set(Cell cell, int orbit) { orbits[piece.grid.indexOf(cell)] = orbit; }
    void fill(const Brick& brick);
};

/// A moving level in the making.
class Workshop {
public:
    /// `recipe` is resolved.
    Workshop(const GeneratorRecipe& recipe, const Arena& room, double thickness, Random& random);

    Arena arena;
    double grain;      ///< How thick a brick is.
    Symmetry symmetry; ///< The recipe's, unless a family has a top and a bottom.
    Draft draft;
    bool shadesRuns; ///< Colours change along each run, rather than from layer to layer.

    /// Deeper layers are harder. A run is `spaced` if a ball could pass between steel in its first cells.
    Run run(int period, int layer, bool spaced = false);
    /// A lone brick in the accent colour, which is the first to turn to steel or to hold a power-up.
    int jewel();
    /// A still family's pattern, with an odd number of columns, that fits `size`.
    Blank emblem(Vec2 at, Vec2 size, Random& random) const;

    /// With its mirror images. Where the level mirrors, only pieces on or left of the middle, or above it, count.
    /// The portals of each image have a channel of their own, up to three higher.
    void add(const Blank& blank);

    /// How long a way of that length takes, to a tenth of a second.
    double secondsFor(double distance) const;
    /// How many bricks there would be at full density.
    int capacity() const { return m_capacity; }
    bool withinLimits() const;

    /// Decides which cells hold bricks, and which of those are steel.
    void fillCells();
    /// Once the draft is finished. In board units and round numbers.
    std::vector<Piece> pieces() const;

private:
    std::vector<Blank> m_blanks;
    std::vector<int> m_steelOrder;
    int m_capacity = 0;
    int m_firstTone;
};

/// How many times `part` goes into `whole`, and at least `least`.
inline int timesIn(double whole, double part, int least = 1) {
    return std::max(least, static_cast<int>(whole / part));
}

/// The offset of one of `count` things that stand `pitch` apart around 0.
inline double spread(int index, int count, double pitch) {
    return (2 * index - (count - 1)) * pitch / 2;
}

inline int eitherWay(Random& random) {
    return random.chance(0.5) ? 1 : -1;
}

/// The level of a resolved recipe of a moving family, with its cells filled.
Workshop assemble(const GeneratorRecipe& recipe, const Rules& rules, const Random& random);

void buildWheels(Workshop& shop, Random& random);
void buildOrbits(Workshop& shop, Random& random);
void buildConveyors(Workshop& shop, Random& random);
void buildLocks(Workshop& shop, Random& random);

} // namespace brickyard::generation
