#include "core/base/text.hpp"
#include "runtime/player/screens/card_grid.hpp"

#include <numeric>

namespace brickyard {
namespace {

int levelCountOf(const Pack& pack) {
    return static_cast<int>(pack.levels.size());
}

int nextDesignedPlace(const Pack& pack, const Standing& standing) {
    return std::min(standing.resumeAt.value_or(0), levelCountOf(pack) - 1);
}

std::vector<int> wordiestLevels(const Pack& pack) {
    std::vector<int> places(pack.levels.size());
    std::iota(places.begin(), places.end(), 0);
    const auto letters = [&](int place) { return pack.levels[place].name.size() + pack.levels[place].author.size(); };
    std::sort(places.begin(), places.end(), [&](int a, int b) { return letters(a) > letters(b); });
    places.resize(std::min<std::size_t>(places.size(), 12));
    return places;
}

class PackChooser : public CardGrid {
public:
    PackChooser(Player& owner, std::vector<PackSource> sources)
        : CardGrid(owner, static_cast<int>(sources.size()), 0), m_sources(std::move(sources)),
          m_packs(m_sources.size()), m_identities(m_sources.size()) {}

    PlayerView view() const override { return PlayerView::Packs; }

private:
    Result<Pack>& packAt(int index) {
        std::optional<Result<Pack>>& pack = m_packs[index];
        if (!pack && pack.emplace(m_sources[index].open()))
            m_identities[index] = identityOf(**pack);
        return *pack;
    }

    Card cardAt(int index) override {
        const Result<Pack>& pack = packAt(index);
        if (!pack)
            return {m_sources[index].name, "Cannot be opened"};
        const PackRecord record = player().profile().recordOf(m_identities[index]);
        const Standing standing = standingIn(*pack, record);
        std::string detail = describe(*pack, standing);
        if (record.best > 0)
            detail += " · best " + withCommas(record.best);
        return {pack->title.empty() ? m_sources[index].name : pack->title, detail, &*pack,
                nextDesignedPlace(*pack, standing), 1.0 * standing.cleared / std::max(standing.levels, 1)};
    }

    void pick(int index) override {
        if (Result<Pack>& pack = packAt(index))
            player().open(std::move(*pack));
        else
            player().showMessage("Cannot open this pack", pack.error().message);
    }

    void drawHeading(const Page& page) const override {
        page.heading("Packs", "Drop a file here, or paste a code with Ctrl+V");
    }

    std::vector<PackSource> m_sources;
    std::vector<std::optional<Result<Pack>>> m_packs;
    std::vector<GameIdentity> m_identities;
};

class LevelChooser : public CardGrid {
public:
    explicit LevelChooser(Player& owner)
        : CardGrid(owner, levelCountOf(*owner.pack()), nextDesignedPlace(*owner.pack(), owner.standing())),
          m_pack(owner.pack()), m_wordiest(wordiestLevels(*m_pack)) {}

    PlayerView view() const override { return PlayerView::Levels; }

private:
    Card cardAt(int index) override {
        const Level& level = m_pack->levels[index];
        const bool cleared = player().record().cleared.count(index) > 0;
        std::string detail = level.totalHp() == 0 ? "Nothing to break" : counted(level.brickCount(), "brick");
        if (!level.author.empty() && level.author != m_pack->author)
            detail += ", by " + level.author;
        // No line breaks at the space after the number.
        return {level.name.empty() ? fmt::format("Level {}", index + 1)
                                   : fmt::format("{}.\u00a0{}", index + 1, level.name),
                cleared ? "✓ Cleared" : detail, m_pack.get(), index, cleared ? 1.0 : 0.0};
    }

    std::vector<int> wordiestCards() const override { return m_wordiest; }
    void pick(int index) override { player().play(index); }

    void drawHeading(const Page& page) const override {
        const Standing standing = player().standing();
        page.heading("Levels",
                     fmt::format("{} of {} cleared", withCommas(standing.cleared), withCommas(standing.levels)));
    }

    PackPtr m_pack;
    std::vector<int> m_wordiest;
};

} // namespace

ScreenPtr makePackChooser(Player& player) {
    return std::make_shared<PackChooser>(player, player.options().listPacks());
}

ScreenPtr makeLevelChooser(Player& player) {
    return std::make_shared<LevelChooser>(player);
}

} // namespace brickyard
