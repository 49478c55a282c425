#include "core/generate/draft.hpp"

namespace brickyard::generation {
namespace {

/// Moves the total toward a target, one hit point of one orbit at a time.
class HitPointSettler {
public:
    HitPointSettler(Draft& draft, int total) : m_draft(draft), m_byArmor(draft.bricksByArmor()), m_missing(total) {
        for (const Orbit& orbit : draft.orbits)
            m_missing -= orbit.hp * orbit.size;
    }

    void settle() {
        // Only the small orbits on a mirror's axis can mend an odd remainder, so they go first.
        for (const int size : {1, 2}) {
            const auto sized = [size](const Orbit& orbit) { return orbit.size == size; };
            if (size < largestOrbit() && m_missing % (2 * size) != 0 && !step(m_missing > 0, sized))
                step(m_missing < 0, sized);
        }
        const int largest = largestOrbit();
        while (m_missing != 0 &&
               (step(m_missing > 0, [&](const Orbit& orbit) { return orbit.size == largest && fits(orbit); }) ||
                step(m_missing > 0, [&](const Orbit& orbit) { return fits(orbit); }))) {
        }
    }

private:
    bool fits(const Orbit& orbit) const { return orbit.size <= std::abs(m_missing); }

    int largestOrbit() const {
        int size = 1;
        for (const Orbit& orbit : m_draft.orbits)
            size = std::max(size, orbit.size);
        return size;
    }

    template <typename Allowed>
    bool step(bool up, Allowed allowed) {
        Orbit* orbit = up ? nextToRaise(allowed) : nextToLower(allowed);
        if (orbit == nullptr)
            return false;
        if (orbit->hp == 0)
            m_byArmor.push_back(orbit);
        orbit->hp += up ? 1 : -1;
        m_missing -= up ? orbit->size : -orbit->size;
        return true;
    }

    /// The best armoured of the softest bricks, or else the next cell to fill.
    template <typename Allowed>
    Orbit* nextToRaise(Allowed allowed) {
        for (int hp = 1; hp < m_draft.recipe.maxHp; ++hp) {
            for (Orbit* orbit : m_byArmor) {
                if (orbit->hp == hp && allowed(*orbit))
                    return orbit;
            }
        }
        for (Orbit& orbit : m_draft.orbits) {
            if (orbit.hp == 0 && allowed(orbit))
                return &orbit;
        }
        return nullptr;
    }

    /// The least armoured brick that can spare a hit point, or else the last one filled. The hardest brick stays.
    template <typename Allowed>
    Orbit* nextToLower(Allowed allowed) {
        for (auto orbit = m_byArmor.rbegin(); orbit + 1 != m_byArmor.rend(); ++orbit) {
            if ((*orbit)->hp > 1 && allowed(**orbit))
                return *orbit;
        }
        const auto last = std::find_if(m_draft.orbits.rbegin(), m_draft.orbits.rend(),
                                       [&](const Orbit& orbit) { return orbit.hp == 1 && allowed(orbit); });
        return last != m_draft.orbits.rend() ? &*last : nullptr;
    }

    Draft& m_draft;
    std::vector<Orbit*> m_byArmor;
    int m_missing;
};

} // namespace

void gradeHitPoints(Draft& draft) {
    const std::vector<Orbit*> bricks = draft.bricksByArmor();
    const int maxHp = draft.recipe.maxHp;
    const int grades = std::min(maxHp, 4);
    const int count = draft.breakableCount();
    // The hardest grade has one share of the bricks, the next two shares, and so on.
    const int shares = grades * (grades + 1) / 2;
    int before = 0;
    for (std::size_t first = 0; first < bricks.size();) {
        // A layer of equal armour gets one grade, unless it is so large that it would swallow the others.
        std::size_t end = first;
        int size = 0;
        while (end < bricks.size() && bricks[end]->spot.armor == bricks[first]->spot.armor &&
               (5 * size < 3 * count || bricks[end]->cell.row == bricks[end - 1]->cell.row))
            size += bricks[end++]->size;
        int grade = 0;
        while (first > 0 && (2 * before + size) * shares >= (grade + 1) * (grade + 2) * count)
            ++grade;
        const int hp = grades == 1 ? 1 : maxHp - (maxHp - 1) * grade / (grades - 1);
        for (; first < end; ++first)
            bricks[first]->hp = hp;
        before += size;
    }
}

void settleHitPoints(Draft& draft, int total) {
    HitPointSettler(draft, total).settle();
}

} // namespace brickyard::generation
