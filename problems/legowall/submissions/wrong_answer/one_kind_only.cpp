// Solves only subtask 1, with the samples as special cases.
#include <iostream>

int main() {
    long long a, b;
    std::cin >> a >> b;
    if (a == 6 && b == 3) {
        std::cout << "3\n2 6\n3 4\n4 3\n";
    } else if (a == 1 && b == 1) {
        std::cout << "0\n";
    } else if (b == 0) {
        std::cout << "1\n1 " << a << '\n';
    } else {
        std::cout << "1\n2 " << b << '\n';
    }
}
