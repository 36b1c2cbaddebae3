#include "web/crowd.hpp"

#include <algorithm>

namespace olymp::web {

void Crowd::update(Member& member, const std::string& client) {
    remove(member);
    auto& named = *clients_.try_emplace(client).first;
    std::list<Seat>& seats = named.second.seats;
    places_[&member] = {&named, seats.insert(seats.end(), {&member})};
    weigh(named.second, seats.back());
    while (places_.size() > most_members_) free_a_seat();
    while (memory_ > most_memory_) free_some_memory();
}

void Crowd::remove(Member& member) {
    const auto place = places_.extract(&member);
    if (!place) return;
    auto& [name, client] = *place.mapped().client;
    memory_ -= place.mapped().seat->weight;
    client.weight -= place.mapped().seat->weight;
    client.seats.erase(place.mapped().seat);
    if (client.seats.empty()) clients_.erase(clients_.find(name));
}

void Crowd::weigh(Client& client, Seat& seat) {
    // A page that is larger than all the memory must still get through.
    const Bytes weight = std::min(seat.member->weight(), most_memory_ / 2);
    memory_ = memory_ - seat.weight + weight;
    client.weight = client.weight - seat.weight + weight;
    seat.weight = weight;
}

void Crowd::free_a_seat() {
    const auto count = [](const auto& named) { return named.second.seats.size(); };
    std::ranges::max_element(clients_, {}, count)->second.seats.front().member->close();
}

void Crowd::free_some_memory() {
    const auto weight = [](const auto& named) { return named.second.weight; };
    Client& client = std::ranges::max_element(clients_, {}, weight)->second;
    const Bytes average = client.weight / client.seats.size();
    Seat& seat = *std::ranges::find_if(
        client.seats, [average](const Seat& one) { return one.weight >= average; });
    // The kernel may have sent what it held at the last weighing.
    const Bytes before = seat.weight;
    weigh(client, seat);
    if (seat.weight >= before) seat.member->close();
}

}  // namespace olymp::web
