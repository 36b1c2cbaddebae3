// Searches for a trick, knowing nothing of colours: moves all the possible fingers one step at a
// time, and tries to remove every set of the cells that they miss. Each round tries the next two
// numbers of moves.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

constexpr int max_moves = 10000;
constexpr char gone = ' ';
constexpr char vacant = '.';
constexpr char finger = 'F';

using Board = std::string;  // row by row

// Steps to the next subset of `cells` to be gone, as a binary counter does. False after the last.
bool next_removal(Board& board, const std::vector<int>& cells) {
    for (const int cell : cells) {
        board[cell] = board[cell] == gone ? vacant : gone;
        if (board[cell] == gone) return true;
    }
    return false;
}

class Search {
public:
    explicit Search(int side) : side_(side) {}

    // On success, puts the rounds that finish the trick in front of `trick`.
    bool finish(const Board& board, int least_moves, std::string& trick) {
        if (std::count(board.begin(), board.end(), gone) == side_ * side_ - 1) return true;
        if (!seen_.insert(board).second) return false;
        Board moved = board;
        for (int moves = 1; moves <= std::min(least_moves + 1, max_moves); ++moves) {
            if (!step(moved)) return false;
            if (moves >= least_moves && remove_and_finish(moved, moves, trick)) return true;
        }
        return false;
    }

private:
    bool remove_and_finish(Board board, int moves, std::string& trick) {
        std::vector<int> missed;
        for (int cell = 0; cell < side_ * side_; ++cell) {
            if (board[cell] == vacant) missed.push_back(cell);
        }
        while (next_removal(board, missed)) {
            if (!finish(board, moves + 1, trick)) continue;
            std::string round = std::to_string(moves);
            for (const int cell : missed) {
                if (board[cell] == gone) round += " " + std::to_string(cell + 1);
            }
            trick.insert(0, round + "\n");
            return true;
        }
        return false;
    }

    // False if some finger cannot move.
    bool step(Board& board) const {
        Board next = board;
        std::replace(next.begin(), next.end(), finger, vacant);
        for (int cell = 0; cell < side_ * side_; ++cell) {
            if (board[cell] != finger) continue;
            bool moved = false;
            const auto go = [&](bool inside, int to) {
                if (!inside || board[to] == gone) return;
                next[to] = finger;
                moved = true;
            };
            go(cell >= side_, cell - side_);
            go(cell < side_ * (side_ - 1), cell + side_);
            go(cell % side_ > 0, cell - 1);
            go(cell % side_ < side_ - 1, cell + 1);
            if (!moved) return false;
        }
        board.swap(next);
        return true;
    }

    int side_;
    std::set<Board> seen_;
};

}  // namespace

int main() {
    int side = 0;
    std::cin >> side;

    Board board(side * side, vacant);
    board[0] = finger;
    std::string trick;
    Search(side).finish(board, 2 * side, trick);
    std::cout << trick;
    return 0;
}
