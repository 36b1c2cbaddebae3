# The programming languages. docs/languages.md explains the keys, and how to add your own.

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  needs: {g++: g++, mold: mold}
  # Static programs start twice as fast, and mold links them in a fifth of the time.
  compile: g++ -std=gnu++20 -O2 -DONLINE_JUDGE -pipe -I. "$@" -o main -static -fuse-ld=mold -Wl,--no-threads,--no-fork
  run: ./main
  probe: int main() {}
  out_of_memory: std::bad_alloc
