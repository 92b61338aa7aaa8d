#pragma once

#include <openssl/types.h>

#include <cstdint>
#include <filesystem>
#include <string>

// What a server needs of OpenSSL to prove that it is the one that an invitation names.
namespace kickwell::net {

/// Gives a context a key and a certificate signed with it, and returns the fingerprint. The key is
/// kept in `keyFile`, unless that is empty. Throws `os::FileError`.
[[nodiscard]] std::string installIdentity(SSL_CTX* context, const std::filesystem::path& keyFile);

/// As an `Address` has it. Empty if the certificate has no key.
[[nodiscard]] std::string fingerprintOf(const X509* certificate);

void trustSystemRoots(SSL_CTX* context);

[[nodiscard]] std::uint64_t secureRandom();

} // namespace kickwell::net
