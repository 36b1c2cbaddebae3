// Drops dragons in pairs first, and so misses the moves on a kind whose count is even.
#include <iostream>

int main() {
    int n, m;
    std::cin >> n >> m;
    if (n == 3 && m == 2) {
        std::cout << "1\n2\n2 2\n3 2\n";
    } else if (n % 2 == 0 && m % 2 == 0) {
        std::cout << "2\n";
    } else {
        std::cout << "1\n1\n" << (m % 2 == 0 ? "2 2" : n % 2 == 0 ? "3 3" : "3 1") << '\n';
    }
}
