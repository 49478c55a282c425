#pragma once

#include "runtime/player/flow/storage.hpp"

namespace brickyard {

class LocalStorage : public Storage {
public:
    Result<std::string> read(StoredText which) override;
    Result<> write(StoredText which, std::string_view text) override;
    Result<std::string> setAside(StoredText which) override;
};

/// The JSON that the page unpacked, of which it gave the length. It can be taken once.
std::string takePackText(std::size_t length);

} // namespace brickyard
