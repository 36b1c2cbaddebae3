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
    - errors: [R_X86_64_PC32, relocation truncated]
      compilation: true
      en: The global arrays take more than 2 GiB, far beyond any memory limit.
      ru: Глобальные массивы занимают больше 2 ГиБ — намного больше любого ограничения по памяти.
    - errors: [‘gets’]
      compilation: true
      en: gets is no longer part of the language. Use getline or fgets.
      ru: Функции gets в языке больше нет. Используйте getline или fgets.
    - errors: ['basic_istream<char>’} and ‘char*’']
      compilation: true
      en: Since C++20, cin does not read into a char pointer. Read into a std::string.
      ru: Начиная с C++20 cin не читает по указателю char*. Читайте в std::string.
    - source: [void main]
      en: With void main the exit status is left to chance. Write int main.
      ru: При void main код возврата случаен. Пишите int main.
    - source: ['%I64']
      en: On Linux %I64d reads and prints only 32 bits. Use %lld.
      ru: В Linux %I64d читает и выводит только 32 бита. Используйте %lld.
  checking_build: cpp-checked
  crash_line: &c_line 'solution\.c\w*:(\d+)'
  # The first that matches is taken. The other languages' reports use these words too.
  causes: &causes
    - errors: [stack-overflow, StackOverflowError, RecursionError, stack overflow, Runtime error 202]
      en: stack overflow; the recursion is endless or too deep
      ru: переполнение стека; рекурсия бесконечна или слишком глубока
    - errors: [signed integer overflow, negation of, Runtime error 215, EIntOverflow]
      en: signed overflow; the value does not fit its type
      ru: переполнение целого числа; значение не помещается в свой тип
    - errors: [division by zero, divide by zero, / by zero, ZeroDivisionError, Runtime error 200]
      en: division by zero
      ru: деление на ноль
    - errors: [Runtime error 201, ERangeError]
      en: index out of range, or a value that does not fit its type
      ru: выход за границы массива или значение не помещается в свой тип
    - errors: [out of bounds, out-of-bounds, OutOfBounds, out of range, out_of_range, -buffer-overflow, -buffer-underflow, container-overflow, insufficient space, 'size()'' failed']
      en: index out of range
      ru: выход за границы массива
    - errors: [empty container, 'empty()'' failed', from empty, from an empty]
      en: taking an element from an empty container
      ru: обращение к элементу пустого контейнера
    - errors: [use-after-, singular iterator, past-the-end iterator, double-free]
      en: using memory or an iterator that is no longer valid
      ru: обращение к памяти или итератору, которые уже недействительны
    - errors: [shift exponent, left shift of]
      en: a shift that does not fit the type
      ru: сдвиг выходит за разрядность типа
    - errors: [without returning a value]
      en: the function ends without returning a value
      ru: функция завершается, не вернув значения
    - errors: [null pointer, NullPointer, nil pointer, "'NoneType'", SEGV on unknown, Runtime error 216, EAccessViolation]
      en: a null or invalid pointer
      ru: нулевой или неверный указатель
    - errors: [irreflexive]
      en: the comparison for sorting must be strict, like < and unlike <=
      ru: сравнение для сортировки должно быть строгим, как <, а не <=
    - errors: [EOFError, NoSuchElement, InputMismatch, NumberFormat, invalid literal, values to unpack, Runtime error 106]
      en: the input is not laid out as this line expects
      ru: ввод устроен не так, как ожидает эта строка
    - errors: [KeyError]
      en: the dictionary has no such key
      ru: в словаре нет такого ключа
    - errors: [MemoryError, out of memory, allocation-size-too-big, bad_alloc]
      en: too much memory is asked for
      ru: запрошено слишком много памяти
    - errors: [Assertion]
      en: a failed assertion
      ru: не выполнено условие assert
    - errors: ['runtime error:', AddressSanitizer]
      en: undefined behaviour
      ru: неопределённое поведение

cpp-checked:
  like: cpp
  name: C++ with sanitizers
  environment:
    - FLAGS=-std=gnu++20 -DONLINE_JUDGE -D_GLIBCXX_DEBUG
    - &checks CHECKS=-g1 -pipe -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all -no-pie -fuse-ld=mold -Wl,--no-threads,--no-fork
    - &reports ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16
    - &traces UBSAN_OPTIONS=print_stacktrace=1
  prepare: ''
  compile: g++ $FLAGS $CHECKS -I . "$@" -o main
  sanitized: true
  time_factor: 3
  extra_memory: 1024

c:
  name: C
  extensions: [.c]
  needs: {gcc: gcc, mold: mold}
  environment: [*link]
  compile: gcc -std=gnu17 -O2 -DONLINE_JUDGE -pipe -I . "$@" -o main -lm $LINK
  run: ./main
  probe: int main(void) { return 0; }
  hints: *c_hints
  checking_build: c-checked
  crash_line: *c_line
  causes: *causes

c-checked:
  like: c
  name: C with sanitizers
  environment: [*checks, *reports, *traces]
  compile: gcc -std=gnu17 -DONLINE_JUDGE $CHECKS -I . "$@" -o main -lm
  sanitized: true
  time_factor: 3
  extra_memory: 1024

python:
  name: Python 3
  extensions: [.py, .py3]
  needs: {python3: python3}
  environment: [PYTHON=python3, &digits PYTHONINTMAXSTRDIGITS=0, ONLINE_JUDGE=1]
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
  crash_line: 'File "solution\.py", line (\d+)'
  thread_crash: Exception in thread
  innermost_last: true
  causes: *causes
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
    - errors: [EOFError]
      en: The input has ended. Remove any input() that only waits for Enter.
      ru: Ввод закончился. Уберите input(), который лишь ждёт нажатия Enter.
    - &files_hint
      errors: [PermissionError, FileNotFound, 'Runtime error 2 ', 'Runtime error 5 ', EInOutError]
      en: A solution may open only the input and output files that the statement names.
      ru: Решению доступны только входной и выходной файлы, названные в условии.

pypy:
  like: python
  name: PyPy 3
  needs: {pypy3: pypy3}
  # Left alone, PyPy sizes its nursery, and so its memory, by the processor's cache.
  environment: [PYTHON=pypy3, *digits, ONLINE_JUDGE=1, PYPY_GC_NURSERY=4M]
  run: pypy3 -s -B main.pyc
  extra_memory: 80

pascal:
  name: Free Pascal
  extensions: [.pas, .pp]
  needs: {fpc: fp-compiler, ld: binutils}
  environment: [FLAGS=-Mfpc -O2 -XS]
  reads: [/etc/fpc.cfg]
  support: pascal
  prepare: fpc -l- -v0e -O2 crt.pas; rm crt.pas
  # Delphi's own template names a resource file, and its units by their full names.
  compile: |
    LC_ALL=C sed -E 's/\{\$R \*\.res\}//I; s/System\.(SysUtils|Math|Classes|StrUtils|Generics)\b/\1/Ig' "$1" > plain
    cat plain > "$1"
    fpc $FLAGS -Sg -dONLINE_JUDGE -Fuprepared -l- -v0e -omain "$1"
  run: ./main
  probe: begin end.
  out_of_memory: [Runtime error 203, EOutOfMemory]
  checking_build: pascal-checked
  crash_line: 'line (\d+) of solution\.'
  causes: *causes
  hints:
    - source: ['for var ', 'foreach ', ReadInteger, ReadlnInteger, ReadArrInteger, ReadString, ReadlnString, Println, BigInteger, '##']
      compilation: true
      en: This looks like PascalABC.NET, but the compiler is Free Pascal. Declare variables in the var section, and use read and write.
      ru: Похоже на PascalABC.NET, а компилятор здесь — Free Pascal. Объявляйте переменные в разделе var и пользуйтесь read и write.
    - errors: ['but "VAR" found', Illegal expression]
      source: ["begin\n  var ", "begin\r\n  var ", "begin\nvar ", "begin\r\nvar ", begin var]
      compilation: true
      en: Free Pascal, unlike PascalABC.NET, wants variables declared before begin.
      ru: В Free Pascal, в отличие от PascalABC.NET, переменные объявляют до begin.
    - errors: ['not found "result"']
      compilation: true
      en: For Result, start the program with {$mode delphi}, or assign to the function's name.
      ru: Чтобы пользоваться Result, начните программу с {$mode delphi} или присваивайте имени функции.
    - source: ["reset(input,", "rewrite(output,"]
      compilation: true
      en: Name the file with assign first, then call reset or rewrite with one argument.
      ru: Сначала задайте имя файла через assign, затем вызовите reset или rewrite с одним аргументом.
    - source: ['s+']
      errors: [Runtime error 202]
      en: With {$S+} Free Pascal stops at 4 MiB of stack. Without it the stack may take the whole memory limit.
      ru: С {$S+} Free Pascal останавливает программу на 4 МиБ стека. Без этой директивы стеку доступна вся память.
    - *files_hint
    - errors: [Can't find unit Windows]
      compilation: true
      en: The unit Windows exists only on Windows. Remove it from the uses clause.
      ru: Модуль Windows есть только в Windows. Уберите его из списка uses.

delphi:
  like: pascal
  name: Free Pascal, Delphi mode
  extensions: [.dpr, .pas]
  markers: ['{$apptype']
  environment: [FLAGS=-Mdelphi -O2 -XS]
  checking_build: delphi-checked

pascal-checked:
  like: pascal
  name: Free Pascal with range checks
  environment: [FLAGS=-Mfpc -gl -Criot]
  time_factor: 3
  extra_memory: 16

delphi-checked:
  like: pascal-checked
  name: Delphi mode with range checks
  environment: [FLAGS=-Mdelphi -gl -Criot]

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
    -XX:+DisplayVMOutputToStderr -Xms{memory}m -Xmx{memory}m -Xmn24m -Xss256m
    -DONLINE_JUDGE=true -cp . @main-class
  probe: class Probe { public static void main(String[] arguments) {} }
  slow: true
  extra_memory: 96
  extra_heap: 26  # the young generation, so that one array can take the whole limit
  hints: [*files_hint]
  out_of_memory: java.lang.OutOfMemoryError
  thread_crash: Exception in thread
  crash_line: 'solution\.java:(\d+)'
  causes: *causes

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
  run: GOMEMLIMIT={memory}MiB ./main
  probe: package main; func main() {}
  extra_memory: 8
  out_of_memory: 'runtime: out of memory'
  hints: [*encoding_hint]
  crash_line: 'solution\.go:(\d+)'
  causes: *causes
