// Preloaded into a program, this plays the kernel's part for one gamepad, so that the real GLFW reads it. The folder
// that FAKE_GAMEPAD_ROOT names stands in for /, with a named pipe of input events as dev/input/event0.

#undef _FORTIFY_SOURCE

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>

#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

std::string redirected(const std::string& path) {
    const bool isInput = path.starts_with("/dev/input") || path.starts_with("/sys/class/input");
    return isInput ? std::getenv("FAKE_GAMEPAD_ROOT") + path : path;
}

template <typename Function>
Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void setBits(void* bits, std::initializer_list<int> numbers) {
    for (const int number : numbers)
        static_cast<unsigned char*>(bits)[number / 8] |= 1 << (number % 8);
}

void describeGamepad(unsigned long request, void* answer) {
    std::memset(answer, 0, _IOC_SIZE(request));
    const auto asks = [request](unsigned long kind) { return _IOC_NR(request) == _IOC_NR(kind); };
    if (asks(EVIOCGID))
        *static_cast<input_id*>(answer) = {BUS_USB, 0xfefe, 1, 1};
    else if (asks(EVIOCGNAME(0)))
        std::string_view("Test pad").copy(static_cast<char*>(answer), _IOC_SIZE(request));
    else if (asks(EVIOCGBIT(0, 0)))
        setBits(answer, {EV_KEY, EV_ABS});
    else if (asks(EVIOCGBIT(EV_KEY, 0)))
        setBits(answer, {BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, BTN_TOP});
    else if (asks(EVIOCGBIT(EV_ABS, 0)))
        setBits(answer, {ABS_X, ABS_Y, ABS_Z, ABS_HAT0X, ABS_HAT0Y});
    else
        *static_cast<input_absinfo*>(answer) = {.minimum = -100, .maximum = 100};
}

} // namespace

// NOLINTBEGIN: the C library decides these signatures.
extern "C" {

DIR* opendir(const char* path) {
    return original<DIR*(const char*)>("opendir")(redirected(path).c_str());
}

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int mode = va_arg(rest, int);
    va_end(rest);
    return openat(AT_FDCWD, redirected(path).c_str(), flags, mode);
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

int ioctl(int file, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (_IOC_TYPE(request) != _IOC_TYPE(EVIOCGID))
        return original<int(int, unsigned long, ...)>("ioctl")(file, request, argument);
    describeGamepad(request, argument);
    return 0;
}
}
// NOLINTEND
