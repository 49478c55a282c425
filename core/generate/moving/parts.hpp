#pragma once

#include "core/generate/moving/workshop.hpp"

// What more than one moving family is made of.

namespace brickyard::generation {

/// Up to `most` discs a lane apart, the largest first, without their mirror images. The first has at least the share
/// `leastFirst` of the greatest radius that fits.
std::vector<Disc> packDiscs(const Workshop& shop, int most, double leastFirst, Random& random);

/// The spin that moves a rim of that radius at the arena's pace. `way` is 1 for clockwise, or -1.
Motion spinAt(const Workshop& shop, double radius, int way);
/// Smoothly to `reach` from the piece's place, and as far the other way. It lies along one axis.
Motion toAndFro(const Workshop& shop, Vec2 reach, double phase);
/// At the arena's pace. `way` is 1, or -1 for backwards.
Motion pathThrough(const Workshop& shop, std::vector<Vec2> points, PathEnd end, int way);

struct RingStyle {
    int folds = 4; ///< How often its pattern repeats, where there is room.
    int bands = 1;
    int twist = 0; ///< By how many cells each band's pattern is ahead of the last.
    int layer = 0;
};

/// As thick as a brick can be in a wheel of that radius.
inline double grainWithin(const Workshop& shop, double radius) {
    return std::min(shop.grain, radius / 2.2);
}

/// A still ring that fills the disc's rim.
Blank ringIn(Workshop& shop, Disc disc, const RingStyle& style);
/// A round brick in the middle of the disc, if it has room for one.
void addHub(Workshop& shop, Disc disc);
/// Rings that turn against each other, down to a hub.
void addNestedRings(Workshop& shop, Disc disc, RingStyle style, int way);

/// A file of single bricks that follow each other along a motion.
struct Train {
    Blank car; ///< With its motion.
    double length = 0;
    int period = 4;
    int layer = 0;
    bool tapers = false; ///< The cars of each run shrink, as a comet's tail.
};
void addTrain(Workshop& shop, const Train& train);

} // namespace brickyard::generation
