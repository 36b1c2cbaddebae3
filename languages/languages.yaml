# The programming languages. docs/languages.md explains the keys, and how to add your own.

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  needs: {g++: g++, mold: mold}
  environment:
    - FLAGS=-std=gnu++20 -O2 -DONLINE_JUDGE -pipe
    # Static programs start twice as fast, and mold links them in a third of the time.
    - &link LINK=-static -fuse-ld=mold -Wl,--no-threads,--no-fork
  # g++ takes a precompiled header only where the source includes that header before any code, and
  # only if no earlier #define would change it, so it never alters what compiles.
  prepare: |
    mkdir bits
    for header in iostream bits/stdc++.h; do
      echo "#include <$header>" > header.h
      g++ $FLAGS -x c++-header header.h -o $header.gch
      echo "#include_next <$header>" > $header  # for when it is included again
    done
  prepare_speeds_up: [bits/stdc++.h, <iostream>]
  compile: g++ $FLAGS -I prepared -I . "$@" -o main $LINK
  run: ./main
  probe: int main() {}
  out_of_memory: std::bad_alloc
  hints: &c_hints
    - errors: [conio.h, windows.h, tchar.h, intrin.h]
      compilation: true
      en: This header (conio.h, windows.h or the like) exists only on Windows. Remove it, along with getch() and other calls that pause.
      ru: Этот заголовочный файл (conio.h, windows.h или подобный) есть только в Windows. Уберите его вместе с getch() и другими вызовами для паузы.
    - errors: [stdafx.h, pch.h]
      compilation: true
      en: stdafx.h and pch.h belong to a Visual Studio project. Remove that include, and include the standard headers that you use.
      ru: stdafx.h и pch.h — часть проекта Visual Studio. Уберите эту строку и подключите нужные стандартные заголовочные файлы.
    - errors: [__int64, scanf_s, printf_s, freopen_s, fopen_s]
      compilation: true
      en: __int64, scanf_s and the like are Microsoft's extensions. Use long long, scanf, printf and freopen.
      ru: __int64, scanf_s и подобные имена — расширения Microsoft. Используйте long long, scanf, printf и freopen.
    - source: ['%I64']
      en: On Linux %I64d reads and prints only 32 bits. Use %lld.
      ru: В Linux %I64d читает и выводит только 32 бита. Используйте %lld.

c:
  name: C
  extensions: [.c]
  needs: {gcc: gcc, mold: mold}
  environment: [*link]
  compile: gcc -std=gnu17 -O2 -DONLINE_JUDGE -pipe -I . "$@" -o main -lm $LINK
  run: ./main
  probe: int main(void) { return 0; }
  hints: *c_hints

python:
  name: Python 3
  extensions: [.py, .py3]
  needs: {python3: python3}
  environment: [PYTHON=python3, &digits PYTHONINTMAXSTRDIGITS=0]
  reads: [/etc/python3*]
  compile: |
    $PYTHON -I -S -c 'import py_compile, sys
    try: py_compile.compile(sys.argv[1], "main.pyc", doraise=True)
    except py_compile.PyCompileError as error: sys.exit(error.msg)' "$1"
  run: python3 -s -B main.pyc
  probe: pass
  slow: true
  extra_memory: 10
  out_of_memory: MemoryError
  hints:
    - &encoding_hint
      errors: [codec can't decode, invalid UTF-8]
      compilation: true
      en: The source is not in UTF-8, and this language refuses other encodings. Save it as UTF-8.
      ru: Исходный текст не в UTF-8, а других кодировок этот язык не принимает. Сохраните его в UTF-8.
    - errors: [Missing parentheses in call to 'print', "'raw_input'", "'xrange'"]
      en: This is Python 2. Use print(...), input() and range() of Python 3.
      ru: Это Python 2. Используйте print(...), input() и range() из Python 3.
    - errors: [RecursionError]
      en: Python stops at about 1000 nested calls. If the recursion is meant to go deeper, call sys.setrecursionlimit.
      ru: Python допускает около 1000 вложенных вызовов. Если рекурсия должна быть глубже, вызовите sys.setrecursionlimit.
    - errors: [PermissionError, FileNotFoundError]
      en: A solution may open only the input and output files that the statement names.
      ru: Решению доступны только входной и выходной файлы, названные в условии.

pypy:
  like: python
  name: PyPy 3
  needs: {pypy3: pypy3}
  # Left alone, PyPy sizes its nursery, and so its memory, by the processor's cache.
  environment: [PYTHON=pypy3, *digits, PYPY_GC_NURSERY=4M]
  run: pypy3 -s -B main.pyc
  extra_memory: 80

pascal:
  name: Free Pascal
  extensions: [.pas, .pp]
  needs: {fpc: fp-compiler, ld: binutils}
  environment: [MODE=fpc]
  reads: [/etc/fpc.cfg]
  compile: fpc -M$MODE -O2 -Sg -XS -dONLINE_JUDGE -l- -v0e -omain "$1"
  run: ./main
  probe: begin end.
  out_of_memory: [Runtime error 203, EOutOfMemory]
  hints:
    - source: ['for var ', 'foreach ', ReadInteger, ReadlnInteger, ReadArrInteger, ReadString, ReadlnString, Println, BigInteger, '##']
      compilation: true
      en: This looks like PascalABC.NET, but the compiler is Free Pascal. Declare variables in the var section, and use read and write.
      ru: Похоже на PascalABC.NET, а компилятор здесь — Free Pascal. Объявляйте переменные в разделе var и пользуйтесь read и write.
    - errors: [Can't find unit Windows]
      compilation: true
      en: The unit Windows exists only on Windows. Remove it from the uses clause.
      ru: Модуль Windows есть только в Windows. Уберите его из списка uses.

delphi:
  like: pascal
  name: Free Pascal, Delphi mode
  extensions: [.dpr, .pas]
  markers: ['{$apptype']
  environment: [MODE=delphi]

java:
  name: Java
  extensions: [.java]
  needs: {java: default-jdk-headless, javac: default-jdk-headless}
  environment:
    - JVM=-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmx512m -Xss16m -XX:CompressedClassSpaceSize=64m
    - MALLOC_ARENA_MAX=1
  reads: [/etc/java-*, /usr/share/java]
  support: java
  # An archive of the compiler's own classes halves its start-up.
  prepare: |
    java $JVM -m jdk.compiler/com.sun.tools.javac.Main Build.java
    mkdir trial
    cd trial
    java $JVM -XX:DumpLoadedClassList=classes -cp .. Build ../Build.java
    java $JVM -Xshare:dump -XX:SharedClassListFile=classes -XX:SharedArchiveFile=../compiler.jsa
  compile: java $JVM -XX:SharedArchiveFile=prepared/compiler.jsa -cp prepared Build "$@"
  run: >
    java -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError
    -XX:+DisplayVMOutputToStderr -Xms{memory}m -Xmx{memory}m -XX:NewRatio=5 -Xss256m
    -DONLINE_JUDGE=true -cp . @main-class
  probe: class Probe { public static void main(String[] arguments) {} }
  slow: true
  extra_memory: 64
  out_of_memory: java.lang.OutOfMemoryError

go:
  name: Go
  extensions: [.go]
  needs: {go: golang-go}
  environment: [GOMAXPROCS=1, CGO_ENABLED=0, GOFLAGS=-buildvcs=false, GOTOOLCHAIN=local, GOROOT=/usr/lib/go]
  reads: [/usr/share/go-*]
  # `go build` writes to a cache that later builds trust. So the standard library is compiled once,
  # here, and solutions go straight to the compiler and the linker.
  prepare: |
    unset GOMAXPROCS
    GOCACHE=$PWD/cache TMPDIR=$PWD go list -export -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' std > found
    sed "s|=$PWD/|=prepared/|" found > packages
    go env GOTOOLDIR > tools
  compile: |
    read -r tools < prepared/tools
    $tools/compile -p main -complete -pack -trimpath "$PWD" -importcfg prepared/packages -o main.a "$@"
    $tools/link -s -importcfg prepared/packages -o main main.a
  run: ./main
  probe: package main; func main() {}
  extra_memory: 4
  out_of_memory: 'runtime: out of memory'
  hints: [*encoding_hint]
