#include "tests/e2e/support/screen.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace brickyard::test {
namespace {

std::vector<std::string> environmentWith(const std::vector<std::string>& changes) {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable; ++variable)
        variables.emplace_back(*variable);
    for (const std::string& change : changes) {
        const std::string prefix = change.substr(0, change.find('=')) + "=";
        std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with(prefix); });
        if (change.starts_with(prefix))
            variables.push_back(change);
    }
    return variables;
}

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        pointers[i] = const_cast<char*>(words[i].c_str());
    return pointers;
}

} // namespace

bool waitUntil(const std::function<bool()>& condition, double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    for (useconds_t pause = 2'000; !condition(); pause = std::min<useconds_t>(pause * 2, 50'000)) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        usleep(pause);
    }
    return true;
}

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    const std::vector<std::string> variables = environmentWith(environment);
    const std::vector<char*> argv = pointersTo(command);
    const std::vector<char*> envp = pointersTo(variables);
    const int log = open((m_folder / "output").c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    m_id = fork();
    if (m_id == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        execvpe(argv[0], argv.data(), envp.data());
        perror(argv[0]);
        _exit(127);
    }
    close(log);
    if (m_id < 0)
        throw std::runtime_error("cannot start " + command[0]);
    setpgid(m_id, m_id);
}

Process::~Process() {
    if (!running())
        return;
    // Asked first, so that an X server removes its socket.
    kill(-m_id, SIGTERM);
    if (wait(5) < 0) {
        kill(-m_id, SIGKILL);
        wait();
    }
}

bool Process::running() {
    int status = 0;
    if (!m_status && waitpid(m_id, &status, WNOHANG) == m_id)
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !m_status;
}

int Process::wait(double seconds) {
    waitUntil([this] { return !running(); }, seconds);
    return m_status.value_or(-1);
}

void Process::signal(int number) {
    if (running())
        kill(m_id, number);
}

std::string Process::output() const {
    std::ostringstream text;
    text << std::ifstream(m_folder / "output").rdbuf();
    return text.str();
}

} // namespace brickyard::test
