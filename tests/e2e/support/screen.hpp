#pragma once

#include "core/pack/color.hpp"
#include "tests/support/paths.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace brickyard::test {

struct Point {
    int x = 0;
    int y = 0;
};

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Point center() const { return {x + width / 2, y + height / 2}; }
};

struct Screenshot {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels; ///< Row by row, top first.

    Color at(Point point) const { return pixels[point.y * width + point.x]; }
    Screenshot crop(Area area) const;
    /// How many pixels have that colour, give or take `tolerance` in each channel.
    int count(Color color, int tolerance = 8) const;
    /// The smallest area that holds all of those pixels.
    std::optional<Area> find(Color color, int tolerance = 8) const;
    /// How many pixels differ by more than `tolerance` from those of a picture of the same size.
    int differences(const Screenshot& other, int tolerance = 8) const;
    void savePng(const std::filesystem::path& path) const;
};

/// Asks again and again until the answer is yes. False once `seconds` have passed, which allows for a busy machine.
bool waitUntil(const std::function<bool()>& condition, double seconds = 60);

/// A running program. It is killed, with all that it started, when this object goes or the test dies.
class Process {
public:
    /// `environment` holds "NAME=value" to set a variable and "NAME" to remove one.
    explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return m_id; }
    bool running();
    /// The exit status, 128 + the signal if one ended it, or -1 if it still runs after `seconds`.
    int wait(double seconds = 60);
    void signal(int number);
    /// Standard output and standard error so far.
    std::string output() const;

private:
    TempDir m_folder;
    int m_id = 0;
    std::optional<int> m_status;
};

/// An X server of its own, with a temporary home folder, and real input through xdotool. There is no window manager,
/// so a window opens at the top left, and its pixels are the screen's.
class Screen {
public:
    explicit Screen(int width = 1440, int height = 900);

    /// Such as ":7".
    const std::string& display() const { return m_display; }
    const std::filesystem::path& home() const { return m_home.path(); }
    /// The display, the home folder, no XDG folders and a silent sound device, followed by `more`.
    std::vector<std::string> environment(const std::vector<std::string>& more = {}) const;

    /// Starts a program here.
    Process start(const std::vector<std::string>& command, const std::vector<std::string>& moreEnvironment = {}) const;
    /// Waits for the program's window to show, gives it the keyboard, and returns its id for xdotool.
    std::string focusWindow(Process& program) const;
    std::string titleOf(const std::string& window) const;

    /// Runs xdotool and returns what it printed.
    std::string xdotool(const std::vector<std::string>& arguments) const;
    void moveTo(Point point) const;
    /// 1 is the left button, 2 the middle, 3 the right, 4 and 5 the wheel.
    void click(Point point, int button = 1) const;
    void drag(const std::vector<Point>& path, int button = 1) const;
    /// As xdotool names it: "Return", "F5", "ctrl+z".
    void key(const std::string& name) const;
    void type(const std::string& text) const;

    /// Of all rows, or for quick polling only of the first few.
    Screenshot screenshot(std::optional<int> rows = {}) const;
    /// Takes screenshots until one passes. If none does, the last is saved and the test's log names the file.
    bool waitForPixels(const std::function<bool(const Screenshot&)>& passes, double seconds = 60) const;

private:
    TempDir m_home;
    TempDir m_server; ///< Holds the framebuffer.
    Process m_xvfb;
    std::string m_display;
};

} // namespace brickyard::test
