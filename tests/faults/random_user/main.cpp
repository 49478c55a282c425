// A seeded random user in the real editor window. Usage: random_user SEED ACTIONS. It writes only in $HOME.

#include "core/pack/pack_json.hpp"
#include "editor/document/pieces/piece_commands.hpp"
#include "editor/ui/shell/editor_window.hpp"
#include "editor/ui/shell/file_actions.hpp"
#include "runtime/platform/gl.hpp"
#include "tests/faults/random_user/fence.hpp"

#include <GLFW/glfw3.h>
#include <malloc.h>

#include <cstdlib>

namespace brickyard::test {
namespace {

using Kind = InputEvent::Kind;

class RandomUser {
public:
    RandomUser(EditorWindow& window, std::uint64_t seed) : m_window(window), m_random(seed) {
        // Inside a frame, as a menu does.
        window.shell().eachFrame([this](double) {
            if (!m_chosen.empty() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
                editor().run(m_chosen);
            m_chosen.clear();
        });
    }

    int actionsInPlay = 0;
    int edits = 0;
    int editsOfPieces = 0;

    void act() {
        const std::uint64_t revision = editor().document().revision();
        const int choice =
            ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ? m_random.inRange(25, 110) : m_random.below(100);
        if (choice < 25)
            runAnyAction();
        else if (choice < 33)
            workOnPieces();
        else if (choice < 50)
            drag(anywhere(), 0);
        else if (choice < 65)
            drag(onCanvas(), m_random.inRange(0, 6));
        else if (choice < 72)
            drag(anywhere(), 2);
        else if (choice < 76)
            push({.kind = Kind::Wheel, .position = {0, m_random.between(-3, 3)}, .modifiers = anyModifiers()});
        else if (choice < 88)
            pressAnyKey();
        else if (choice < 92)
            typeAnything();
        else
            press(GLFW_KEY_ESCAPE, {});
        m_window.build();
        const bool edited = editor().document().revision() != revision;
        edits += edited ? 1 : 0;
        editsOfPieces += edited && editor().editedPiece() >= 0 ? 1 : 0;
        actionsInPlay += playing() ? 1 : 0;
    }

    /// Closes whatever is open and starts on a new pack, which drops the history too.
    void startAfresh() {
        for (int level = 0; level < 8; ++level) {
            press(GLFW_KEY_ESCAPE, {});
            m_window.build();
        }
        editor().document().markSaved();
        m_window.shell().session().startUntitled(starterPack());
        m_window.build();
    }

    Editor& editor() { return m_window.shell().editor(); }

private:
    bool playing() { return editor().mode() == Mode::Playing; }
    void push(InputEvent event) { m_window.input().push(std::move(event)); }

    Vec2 within(Box shares) {
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        const double x = m_random.between(shares.left, shares.right);
        return {x * size.x, m_random.between(shares.top, shares.bottom) * size.y};
    }
    Vec2 anywhere() { return within({0, 0, 1, 1}); }
    Vec2 onCanvas() { return within({0.2, 0.15, 0.7, 0.65}); }

    Modifiers anyModifiers() {
        const int bits = m_random.chance(0.3) ? m_random.below(8) : 0;
        return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    }

    void runAnyAction() {
        const auto& actions = editor().actions().all();
        m_chosen = m_random.chance(0.05) ? "play.toggle" : actions[m_random.below(static_cast<int>(actions.size()))].id;
    }

    /// Chance alone would seldom hit a handle.
    void workOnPieces() {
        const CanvasView& view = m_window.shell().canvasView();
        const std::vector<Handle> handles = shownHandles(editor(), 8 / view.camera.scale);
        if (!handles.empty() && m_random.chance(0.7))
            return drag(view.camera.toPixels(handles[m_random.below(static_cast<int>(handles.size()))].at), 2);
        constexpr std::array<int, 4> toolKeys = {'N', 'O', 'V', 'C'};
        press(toolKeys[m_random.below(toolKeys.size())], {.shift = m_random.chance(0.3)});
        drag(onCanvas(), 2);
    }

    void drag(Vec2 from, int moves) {
        const Modifiers modifiers = anyModifiers();
        const int button = m_random.chance(0.85) ? 0 : m_random.inRange(1, 2);
        push({.position = from, .modifiers = modifiers});
        push({.kind = Kind::Button, .code = button, .down = true, .modifiers = modifiers});
        for (int move = 0; move < moves; ++move) {
            push({.position = m_random.chance(0.9) ? onCanvas() : anywhere(), .modifiers = modifiers});
            if (m_random.chance(0.05))
                pressAnyKey();
        }
        push({.kind = Kind::Button, .code = button, .modifiers = modifiers});
    }

    void press(int key, Modifiers modifiers) {
        push({.kind = Kind::Key, .code = key, .down = true, .modifiers = modifiers});
        push({.kind = Kind::Key, .code = key, .modifiers = modifiers});
    }

    void pressAnyKey() {
        constexpr std::array<std::pair<int, int>, 6> ranges = {{{'A', 'Z'},
                                                                {'0', '9'},
                                                                {' ', ' '},
                                                                {GLFW_KEY_ENTER, GLFW_KEY_ENTER},
                                                                {GLFW_KEY_TAB, GLFW_KEY_END},
                                                                {GLFW_KEY_F1, GLFW_KEY_F12}}};
        const auto range = ranges[m_random.below(ranges.size())];
        const int key = m_random.inRange(range.first, range.second);
        press(key, anyModifiers());
    }

    void typeAnything() {
        constexpr std::array<std::u32string_view, 10> words = {
            U"0", U"-1", U"12", U"1e99", U"nan", U"#f40", U"%s%n##id", U"pack.json", U"砖块 Кирпич", U"\"</script>\\"};
        for (const char32_t character : words[m_random.below(words.size())])
            push({.kind = Kind::Character, .code = static_cast<int>(character)});
        if (m_random.chance(0.5))
            press(GLFW_KEY_ENTER, {});
    }

    EditorWindow& m_window;
    std::string m_chosen;
    Random m_random;
};

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

Result<> useAtRandom(std::uint64_t seed, int actions) {
    const std::filesystem::path home = std::getenv("HOME");
    std::filesystem::current_path(home);
    if (!fenceIn(home))
        return fail("the fence around the home folder does not hold");
    const Result<std::unique_ptr<EditorWindow>> opened = EditorWindow::open(std::nullopt);
    if (!opened)
        return tl::unexpected(opened.error());
    EditorWindow& window = **opened;
    window.build();

    constexpr int actionsAPack = 500;
    RandomUser user(window, seed);
    std::vector<double> megabytes;
    for (int done = 1; done <= actions; ++done) {
        user.act();
        if (done % 25 == 0) {
            glfwPollEvents();
            window.shell().upkeep(glfwGetTime());
            window.present();
        }
        if (done % actionsAPack != 0)
            continue;
        const Result<Pack> reopened = parsePack(formatPack(user.editor().pack()), "the saved pack");
        if (!reopened || *reopened != user.editor().pack())
            return fail("after {} actions the pack does not open again as it is: {}", done,
                        reopened ? "it differs" : reopened.error().message);
        user.startAfresh();
        megabytes.push_back(megabytesInUse());
        if (done % (actionsAPack * std::max(1, actions / actionsAPack / 20)) == 0)
            fmt::print("{:7} actions: {:.1f} MiB of heap\n", done, megabytes.back());
    }

    // The least of each stretch, since work in the background comes and goes. Caches fill in the first quarter.
    const auto leastOfQuarter = [&](std::size_t quarter) {
        return *std::min_element(&megabytes[megabytes.size() * quarter / 4],
                                 &megabytes[(megabytes.size() * (quarter + 1) - 1) / 4] + 1);
    };
    fmt::print("{} actions: {} changed the pack, {} came during play-tests. Heap by quarter: {:.1f}, {:.1f}, {:.1f}, "
               "{:.1f} MiB\n",
               actions, user.edits, user.actionsInPlay, leastOfQuarter(0), leastOfQuarter(1), leastOfQuarter(2),
               leastOfQuarter(3));
    if (user.editsOfPieces == 0 || user.actionsInPlay == 0)
        return fail("the user never edited a piece or never played");
    constexpr std::size_t enoughToJudge = 40;
    if (megabytes.size() >= enoughToJudge && leastOfQuarter(3) > leastOfQuarter(1) + 16)
        return fail("memory grows");
    return {};
}

} // namespace
} // namespace brickyard::test

int main(int count, char** arguments) {
    if (count != 3 || std::stoi(arguments[2]) < 500) {
        fmt::print(stderr, "Usage: random_user SEED ACTIONS (500 or more)\n");
        return 2;
    }
    const brickyard::Result<> result = brickyard::test::useAtRandom(std::stoull(arguments[1]), std::stoi(arguments[2]));
    if (!result)
        fmt::print(stderr, "{}\n", result.error().message);
    return result ? 0 : 1;
}
