// Counts the won pieces of the net modulo 2, where it should XOR their Grundy values.
#include <iostream>
#include <map>
#include <vector>

int won_pieces(int set, const std::vector<int>& cuts, const std::vector<char>& won) {
    if (set == 0) return 0;
    int piece = set & -set;
    for (int round = 0; round < 20; ++round) {
        for (int cut : cuts) {
            if (cut & piece) piece |= cut & set;
        }
    }
    return won[piece] + won_pieces(set & ~piece, cuts, won);
}

int main() {
    int n;
    std::cin >> n;
    std::map<std::pair<int, int>, int> rope_at;
    for (int i = 0; i < n; ++i) {
        int x1, y1, x2, y2;
        std::cin >> x1 >> y1 >> x2 >> y2;
        rope_at[{x1 + x2, y1 + y2}] = i;
    }
    std::vector<int> cuts(n);
    int cells = 0;
    for (int x = 1; x < 100; x += 2) {
        for (int y = 1; y < 100; y += 2) {
            const std::pair<int, int> sides[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
            int present = 0;
            for (auto side : sides) present += rope_at.count(side);
            if (present < 4) continue;
            for (auto side : sides) cuts[rope_at[side]] |= 1 << cells;
            ++cells;
        }
    }
    const int all = (1 << cells) - 1;
    std::vector<char> won(1 << cells);
    for (int set = 1; set <= all; ++set) {
        for (int cut : cuts) {
            if ((set & cut) && !won[set & ~cut]) {
                won[set] = true;
                break;
            }
        }
    }
    for (int i = 0; i < n; ++i) {
        if (cuts[i] && won_pieces(all & ~cuts[i], cuts, won) % 2 == 0) {
            std::cout << "1\n" << i + 1 << '\n';
            return 0;
        }
    }
    std::cout << "2\n";
}
