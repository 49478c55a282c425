#include "tests/e2e/support/screen.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace brickyard::test {
namespace {

/// The first line that is a number and nothing else, among whatever warnings a program printed.
std::string numberIn(const std::string& output) {
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line) && !lines.eof();)
        if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos)
            return line;
    return {};
}

} // namespace

Screen::Screen(int width, int height)
    : m_xvfb({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", m_server.path(), "-screen", "0",
              fmt::format("{}x{}x24", width, height), "-nocursor", "-r"}) {
    waitUntil([this] { return !numberIn(m_xvfb.output()).empty() || !m_xvfb.running(); });
    if (numberIn(m_xvfb.output()).empty())
        throw std::runtime_error("Xvfb did not start: " + m_xvfb.output());
    m_display = ":" + numberIn(m_xvfb.output());
}

std::vector<std::string> Screen::environment(const std::vector<std::string>& more) const {
    std::vector<std::string> changes = {"DISPLAY=" + m_display, "HOME=" + home().string(), "ALSOFT_DRIVERS=null",
                                        "WAYLAND_DISPLAY",      "XDG_CONFIG_HOME",         "XDG_DATA_HOME",
                                        "XDG_STATE_HOME",       "XDG_CACHE_HOME"};
    changes.insert(changes.end(), more.begin(), more.end());
    return changes;
}

Process Screen::start(const std::vector<std::string>& command, const std::vector<std::string>& moreEnvironment) const {
    return Process(command, environment(moreEnvironment));
}

std::string Screen::focusWindow(Process& program) const {
    std::string window;
    waitUntil([&] {
        window = numberIn(xdotool({"search", "--onlyvisible", "--pid", std::to_string(program.id())}));
        return !window.empty() || !program.running();
    });
    if (window.empty())
        throw std::runtime_error("no window came up: " + program.output());
    xdotool({"windowfocus", "--sync", window});
    return window;
}

std::string Screen::titleOf(const std::string& window) const {
    const std::string line = xdotool({"getwindowname", window});
    return line.substr(0, line.find('\n'));
}

std::string Screen::xdotool(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command = {"xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    Process tool = start(command, {"LC_ALL=C.UTF-8"});
    const int status = tool.wait();
    if (status < 0 || status == 127)
        throw std::runtime_error("xdotool failed: " + tool.output());
    return tool.output();
}

void Screen::moveTo(Point point) const {
    xdotool({"mousemove", std::to_string(point.x), std::to_string(point.y)});
}

void Screen::click(Point point, int button) const {
    drag({point}, button);
}

void Screen::drag(const std::vector<Point>& path, int button) const {
    std::vector<std::string> steps;
    for (const Point& point : path) {
        steps.insert(steps.end(), {"mousemove", std::to_string(point.x), std::to_string(point.y)});
        if (&point == &path.front())
            steps.insert(steps.end(), {"mousedown", std::to_string(button)});
    }
    steps.insert(steps.end(), {"mouseup", std::to_string(button)});
    xdotool(steps);
}

void Screen::key(const std::string& name) const {
    xdotool({"key", name});
}

void Screen::type(const std::string& text) const {
    xdotool({"type", "--", text});
}

Screenshot Screen::screenshot(std::optional<int> rows) const {
    // Xvfb keeps the screen in a file of the XWD format: a header of big-endian words, a colour table, the pixels.
    std::ifstream file(m_server / "Xvfb_screen0", std::ios::binary);
    std::array<std::uint32_t, 25> header{};
    file.read(reinterpret_cast<char*>(header.data()), sizeof header);
    Screenshot shot = {static_cast<int>(ntohl(header[4])), rows.value_or(static_cast<int>(ntohl(header[5])))};
    file.seekg(ntohl(header[0]) + ntohl(header[19]) * 12);

    std::vector<std::uint32_t> words(shot.width * shot.height);
    file.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(words.size() * 4));
    if (!file)
        throw std::runtime_error("cannot read the screen of Xvfb");
    shot.pixels.reserve(words.size());
    for (const std::uint32_t word : words)
        shot.pixels.push_back(Color::hex(word));
    return shot;
}

bool Screen::waitForPixels(const std::function<bool(const Screenshot&)>& passes, double seconds) const {
    if (waitUntil([&] { return passes(screenshot()); }, seconds))
        return true;
    const auto path = std::filesystem::temp_directory_path() / fmt::format("brickyard-screen-{}.png", getpid());
    screenshot().savePng(path);
    fmt::print(stderr, "The screen at that moment: {}\n", path.string());
    return false;
}

} // namespace brickyard::test
