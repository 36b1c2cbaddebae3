// Is right on subtasks 1 and 2, but fails the first sample and so earns nothing.
#include <iostream>

int main() {
    long long a, b;
    std::cin >> a >> b;
    if (b == 0) {
        std::cout << "1\n1 " << a << '\n';
    } else if (a % 2 == 0) {
        std::cout << "1\n2 " << a / 2 + b << '\n';
    } else {
        std::cout << "0\n";
    }
}
