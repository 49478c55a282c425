#pragma once

#include "core/generate/search/search.hpp"
#include "editor/document/editor.hpp"
#include "editor/document/generator/gallery.hpp"

namespace brickyard {

/// What to search for. Each measure keeps its own figures.
struct SearchGoals {
    Measure measure = Measure::Difficulty;
    std::array<double, 2> single = {50, 90};
    std::array<double, 2> first = {20, 45};
    std::array<double, 2> last = {80, 180};
    int levels = 10;
};

/// A search that is under way.
struct Search {
    Running<SearchJob> job;
    LevelId from = {};
    GeneratorRecipe recipe;
    int packLevels = 0; ///< 0 if it is for the candidate.
};

/// The generator as the editor offers it: a recipe, the candidate level that it gives, a gallery and searches.
/// Nothing enters the document until it is adopted, as one undo step. While cells are selected, they are locked.
class GeneratorDesk {
public:
    static constexpr int gallerySize = 48;

    /// Adds its actions to the editor, which must outlive it.
    GeneratorDesk(Editor& editor, std::uint64_t seed, Scheduler& scheduler);

    /// Once a frame: takes in finished searches, and follows the document.
    void update();

    const GeneratorRecipe& recipe() const { return m_recipe; }
    /// Starts the preview.
    void setRecipe(const GeneratorRecipe& recipe);
    void roll();
    bool locksSelection() const { return m_editor.editedPiece() < 0 && m_editor.hasSelection(); }

    /// What replacing would give, with the current level's theme and rules.
    const Level& candidate();
    /// Whether the canvas should show the candidate. An edit or another level ends that.
    bool previewing() const { return m_editor.mode() == Mode::Previewing; }
    void setPreviewing(bool wanted);

    void replaceLevel();
    /// With the pack's theme and rules, unless cells are locked. False if the pack is full.
    bool addLevel();

    /// Seeds from the recipe's own onwards.
    void openGallery();
    /// Variations of the candidate while it is previewed, and otherwise of the current level.
    void openSimilar();
    /// Variations of one of the gallery's levels.
    void openSimilar(int index);
    /// Seeds from that of `first` onwards, or variations of it.
    void fillGallery(const GeneratorRecipe& first, bool similar);
    const GeneratorRecipe& galleryFirst() const { return m_galleryFirst; }
    /// By 1 or -1.
    void turnGalleryPage(int by);
    void closeGallery() { m_gallery.reset(); }
    const Gallery* gallery() const { return m_gallery.get(); }
    bool galleryShowsSimilar() const { return m_gallerySimilar; }
    GeneratorRecipe galleryRecipe(int index) const;
    /// Makes it the candidate, and closes the gallery.
    void choose(int index);

    SearchGoals& goals() { return m_goals; }
    /// What it finds becomes the candidate.
    void findLevel();
    /// What it finds is added after the pack's last level.
    void buildPack();
    void stopSearch() { m_search.reset(); }
    const Search* search() const { return m_search ? &*m_search : nullptr; }

private:
    /// All that the candidate depends on.
    struct Inputs {
        GeneratorRecipe recipe;
        std::optional<double> speed;
        Selection locked;
        std::uint64_t revision = 0;
        int index = -1;

        bool operator==(const Inputs&) const = default;
    };

    void addActions();
    void followDocument();
    Placement placement() const;
    /// Works on copies, so any thread may call it.
    std::function<Level(const GeneratorRecipe&)> levelMaker() const;
    void takeSearchResults();

    Editor& m_editor;
    Scheduler& m_scheduler;
    Random m_dice;
    GeneratorRecipe m_recipe;
    std::optional<double> m_speed; ///< Where a search had to change it.
    LevelId m_followedLevel = {};
    std::uint64_t m_followedRevision = 0;
    int m_followedColumns = 0;

    Inputs m_candidateInputs;
    Level m_candidate;

    GeneratorRecipe m_galleryFirst;
    bool m_gallerySimilar = false;
    std::unique_ptr<Gallery> m_gallery;

    SearchGoals m_goals;
    std::optional<Search> m_search;
};

} // namespace brickyard
