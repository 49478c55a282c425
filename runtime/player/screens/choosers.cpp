#include "core/base/text.hpp"
#include "runtime/player/screens/card_grid.hpp"

namespace brickyard {
namespace {

int levelCountOf(const Pack& pack) {
    return static_cast<int>(pack.levels.size());
}

/// The pack may have lost levels since the record was made.
int clearedCountOf(const Pack& pack, const PackRecord& record) {
    return static_cast<int>(std::distance(record.cleared.begin(), record.cleared.lower_bound(levelCountOf(pack))));
}

int nextDesignedPlace(const Pack& pack, const PackRecord& record) {
    return std::min(record.next, levelCountOf(pack) - 1);
}

class PackChooser : public CardGrid {
public:
    PackChooser(Player& owner, std::vector<PackSource> sources)
        : CardGrid(owner, static_cast<int>(sources.size()), 0), m_sources(std::move(sources)),
          m_packs(m_sources.size()) {}

    PlayerView view() const override { return PlayerView::Packs; }

private:
    Result<Pack>& packAt(int index) {
        if (!m_packs[index])
            m_packs[index] = m_sources[index].open();
        return *m_packs[index];
    }

    Card cardAt(int index) override {
        const Result<Pack>& pack = packAt(index);
        if (!pack)
            return {m_sources[index].name, "Cannot be opened"};
        const PackRecord record = player().profile().recordOf(*pack);
        const int cleared = clearedCountOf(*pack, record);
        std::string detail =
            cleared > 0 ? fmt::format("{} of {} cleared", cleared, levelCountOf(*pack)) : lengthOf(*pack);
        if (record.best > 0)
            detail += " · best " + withCommas(record.best);
        return {pack->title.empty() ? m_sources[index].name : pack->title, detail, &*pack,
                nextDesignedPlace(*pack, record), 1.0 * cleared / levelCountOf(*pack)};
    }

    void pick(int index) override {
        if (Result<Pack>& pack = packAt(index))
            player().open(std::move(*pack));
        else
            player().showMessage("Cannot open this pack", pack.error().message);
    }

    void drawHeading(const Page& page) const override {
        page.heading("Packs", "Drop a file on the window, or paste a share code with Ctrl+V");
    }

    std::vector<PackSource> m_sources;
    std::vector<std::optional<Result<Pack>>> m_packs;
};

class LevelChooser : public CardGrid {
public:
    LevelChooser(Player& owner, PackRecord record)
        : CardGrid(owner, levelCountOf(*owner.pack()), nextDesignedPlace(*owner.pack(), record)), m_pack(owner.pack()),
          m_record(std::move(record)) {}

    PlayerView view() const override { return PlayerView::Levels; }

private:
    Card cardAt(int index) override {
        const Level& level = m_pack->levels[index];
        const bool cleared = m_record.cleared.count(index) > 0;
        std::string detail = level.grid.totalHp() == 0 ? "Nothing to break" : counted(level.grid.brickCount(), "brick");
        if (!level.author.empty() && level.author != m_pack->author)
            detail += ", by " + level.author;
        return {level.name.empty() ? fmt::format("Level {}", index + 1) : fmt::format("{}. {}", index + 1, level.name),
                cleared ? "✓ Cleared" : detail, m_pack.get(), index, cleared ? 1.0 : 0.0};
    }

    void pick(int index) override { player().play(index); }

    void drawHeading(const Page& page) const override {
        page.heading("Levels", fmt::format("{} of {} cleared", withCommas(clearedCountOf(*m_pack, m_record)),
                                           withCommas(levelCountOf(*m_pack))));
    }

    PackPtr m_pack;
    PackRecord m_record;
};

} // namespace

ScreenPtr makePackChooser(Player& player) {
    return std::make_shared<PackChooser>(player, player.options().listPacks());
}

ScreenPtr makeLevelChooser(Player& player) {
    return std::make_shared<LevelChooser>(player, player.profile().recordOf(*player.pack()));
}

} // namespace brickyard
