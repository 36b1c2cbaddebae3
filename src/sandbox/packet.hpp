// Sends and receives one packet, with descriptors, over a SOCK_SEQPACKET socket.
#pragma once

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "base/fd.hpp"
#include "sandbox/protocol.hpp"

namespace olymp::sandbox {

constexpr std::size_t max_descriptors = max_files + 2;
using DescriptorRoom = std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))>;

template <typename Value>
std::string_view bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

inline ssize_t send_packet(int socket, std::string_view packet,
                           std::span<const int> descriptors = {}) {
    alignas(cmsghdr) DescriptorRoom control{};
    iovec buffer{const_cast<char*>(packet.data()), packet.size()};
    msghdr message{nullptr, 0, &buffer, 1, nullptr, 0, 0};
    if (!descriptors.empty()) {
        message.msg_control = control.data();
        message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
        auto* header = reinterpret_cast<cmsghdr*>(control.data());
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        std::ranges::copy(descriptors, reinterpret_cast<int*>(CMSG_DATA(header)));
    }
    return ::sendmsg(socket, &message, MSG_NOSIGNAL);
}

inline ssize_t receive_packet(int socket, std::span<char> packet, std::vector<Fd>& descriptors,
                              int flags = 0) {
    alignas(cmsghdr) DescriptorRoom control;
    iovec buffer{packet.data(), packet.size()};
    msghdr message{nullptr, 0, &buffer, 1, control.data(), control.size(), 0};
    const ssize_t size = ::recvmsg(socket, &message, MSG_CMSG_CLOEXEC | flags);
    if (const cmsghdr* header = size > 0 ? CMSG_FIRSTHDR(&message) : nullptr) {
        const auto* numbers = reinterpret_cast<const int*>(CMSG_DATA(header));
        const std::size_t count = (header->cmsg_len - CMSG_LEN(0)) / sizeof(int);
        for (std::size_t i = 0; i < count; ++i) descriptors.emplace_back(numbers[i]);
    }
    return size;
}

}  // namespace olymp::sandbox
