// Cuts heads off a two-headed dragon even when there is none.
#include <iostream>

int main() {
    int n, m;
    std::cin >> n >> m;
    const int sum = (n % 2 * 2) ^ (m % 2 * 3);
    if (sum == 0) std::cout << "2\n";
    if (sum == 1) std::cout << "1\n1\n3 1\n";
    if (sum == 2) std::cout << (m > 0 ? "1\n2\n2 2\n3 2\n" : "1\n1\n2 2\n");
    if (sum == 3) std::cout << "1\n2\n2 1\n3 3\n";
}
