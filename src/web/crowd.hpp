// Shares the server's connections and memory among its clients. Nobody is refused: when either runs
// out, the client that holds the most of it loses its idlest connection. For one thread only.
#pragma once

#include <list>
#include <string>
#include <unordered_map>

#include "base/units.hpp"

namespace olymp::web {

class Crowd {
public:
    class Member {
    public:
        // The memory that it holds now.
        virtual Bytes weight() = 0;
        // Must call `remove`.
        virtual void close() = 0;

    protected:
        ~Member() = default;
    };

    Crowd(std::size_t most_members, Bytes most_memory)
        : most_members_(most_members), most_memory_(most_memory) {}

    // Adds the member, or notes that it has got further. May close any, this one included.
    void update(Member& member, const std::string& client);
    void remove(Member& member);

private:
    struct Seat {
        Member* member;
        Bytes weight = 0;
    };
    struct Client {
        std::list<Seat> seats;  // the idlest first
        Bytes weight = 0;
    };
    using Clients = std::unordered_map<std::string, Client>;
    struct Place {
        Clients::value_type* client;
        std::list<Seat>::iterator seat;
    };

    void weigh(Client& client, Seat& seat);
    void free_a_seat();
    void free_some_memory();

    std::size_t most_members_;
    Bytes most_memory_;
    Bytes memory_ = 0;
    Clients clients_;
    std::unordered_map<Member*, Place> places_;
};

}  // namespace olymp::web
