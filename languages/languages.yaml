# The programming languages. docs/languages.md explains the keys, and how to add your own.

cpp:
  name: C++
  icpc_name: cpp
  editor_mode: cpp
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  # DOS wrote the name of a C source in capitals too.
  markers: ['std::', using namespace, <iostream>, <bits/, <cstdio>, <fstream>, <vector>, <string>]
  needs: {g++: g++, mold: mold}
  environment:
    # The last saves thousands of path look-ups, which are slow in the sandbox.
    - FLAGS=-std=gnu++20 -O2 -DONLINE_JUDGE -pipe -fno-canonical-system-headers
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
  # Microsoft's %I64d would compile, and then read and print only 32 bits.
  compile: |
    grep -rl 'I64[dux]' . | while read -r file; do
      LC_ALL=C sed -E 's/(%[-+0-9]*)I64([dux])/\1ll\2/g' "$file" > plain && cat plain > "$file"
    done
    g++ $FLAGS $CHECKS $OPTIONS ${STANDARD:+-std=$STANDARD} -I prepared -I . -x c++ "$@" -o main $LINK
  # Most of testlib is never called, and C++20 would compile std::string's members anew.
  testlib_options: -std=gnu++17 -O1 -fwhole-program
  # Later standards took names such as `next` and dropped `gets`. Visual C++ had __int64 (the
  # comment stands for a space), and each of its headers brought these others.
  fallbacks:
    - -std=gnu++17 -D__int64=long/**/long -include cstdio -include cstdlib -include cstring -include climits
    - -std=gnu++14 -D__int64=long/**/long -include cstdio -include cstdlib -include cstring -include climits
    - -std=gnu++11 -D__int64=long/**/long -include cstdio -include cstdlib -include cstring -include climits
    - -std=gnu++98 -D__int64=long/**/long -include cstdio -include cstdlib -include cstring -include climits
  fallback_signs: [’ is ambiguous, __int64, ‘gets’, ‘<cstring>’, ‘<climits>’, invocable as const]
  run: ./main
  probe: int main() {}
  out_of_memory: std::bad_alloc
  hints: [advice/common.yaml, advice/c.yaml]
  checking_build: cpp-checked
  crash_line: &c_line 'solution\.c\w*:(\d+)'
  causes: advice/causes.yaml

cpp-checked:
  like: cpp
  name: C++ with sanitizers
  environment:
    - FLAGS=-std=gnu++20 -DONLINE_JUDGE -D_GLIBCXX_DEBUG
    - &checks CHECKS=-g1 -pipe -fno-canonical-system-headers -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all -no-pie -fuse-ld=mold -Wl,--no-threads,--no-fork
    - &reports ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16
    - &traces UBSAN_OPTIONS=print_stacktrace=1
  prepare: ''
  sanitized: true
  time_factor: 3
  extra_memory: 1024

c:
  name: C
  icpc_name: c
  editor_mode: c
  extensions: [.c]
  needs: {gcc: gcc, mold: mold}
  environment:
    - FLAGS=-O2 -pipe -fno-canonical-system-headers
    - *link
    # Old habits that gcc 14 made errors: a verdict must not depend on the machine's release.
    - &old_c >-
      OLD_C=-Wno-error=implicit-function-declaration -Wno-error=implicit-int
      -Wno-error=int-conversion -Wno-error=incompatible-pointer-types
  compile: |
    grep -rl 'I64[dux]' . | while read -r file; do
      LC_ALL=C sed -E 's/(%[-+0-9]*)I64([dux])/\1ll\2/g' "$file" > plain && cat plain > "$file"
    done
    gcc -std=${STANDARD:-gnu17} $OLD_C $FLAGS $CHECKS $OPTIONS -DONLINE_JUDGE -I . -x c "$@" -o main -lm $LINK
  fallbacks: [-D__int64=long/**/long]
  fallback_signs: [__int64]
  run: ./main
  probe: int main(void) { return 0; }
  hints: [advice/common.yaml, advice/c.yaml]
  checking_build: c-checked
  crash_line: *c_line
  causes: advice/causes.yaml

c-checked:
  like: c
  name: C with sanitizers
  environment: [*checks, *reports, *traces, *old_c]
  sanitized: true
  time_factor: 3
  extra_memory: 1024

python:
  name: Python 3
  icpc_name: python3
  editor_mode: python
  extensions: [.py, .py3]
  needs: {python3: python3}
  environment: [PYTHON=python3, &digits PYTHONINTMAXSTRDIGITS=0, ONLINE_JUDGE=1]
  reads: [/etc/python3*]
  support: python
  prepare: ':'  # only brings in the support files
  compile: $PYTHON -S -B prepared/build.py "$@"
  run: python3 -s -B {main}.pyc
  probe: pass
  slow: true
  extra_memory: 10
  out_of_memory: MemoryError
  crash_line: 'File "solution\.py", line (\d+)'
  thread_crash: Exception in thread
  innermost_last: true
  causes: advice/causes.yaml
  hints: [advice/common.yaml, advice/python.yaml]

pypy:
  like: python
  name: PyPy 3
  needs: {pypy3: pypy3}
  # Left alone, PyPy sizes its nursery, and so its memory, by the processor's cache.
  environment: [PYTHON=pypy3, *digits, ONLINE_JUDGE=1, PYPY_GC_NURSERY=4M]
  # It would let the heap nearly double, and then collect by steps while more garbage comes.
  # Counting the limit in millions of bytes leaves a twentieth for the collector's own needs.
  run: >
    PYPY_GC_MAX={memory}000000 PYPY_GC_MAX_DELTA=48MB PYPY_GC_INCREMENT_STEP=1GB
    pypy3 -s -B {main}.pyc
  extra_memory: 80
  extra_heap: 16

pascal:
  name: Free Pascal
  icpc_name: pascal
  editor_mode: pascal
  extensions: [.pas, .pp]
  needs: {fpc: fp-compiler, ld: binutils}
  environment: [FLAGS=-Mfpc -O2 -XS]
  reads: [/etc/fpc.cfg]
  support: pascal
  prepare: for unit in *.pas; do fpc -l- -v0e -O2 $unit; rm $unit; done
  # Delphi's own template names a resource file, and its units by their full names and paths.
  # A package's testlib reads numbers with Val, which must be as strict as Delphi's.
  compile: |
    mend() { LC_ALL=C sed -zE "$2" "$1" > plain; cat plain > "$1"; }
    mend "$1" 's/\{\$R \*\.res\}//I; s/System\.(SysUtils|Math|Classes|StrUtils|Generics)\b/\1/Ig
      s/([a-z0-9_])\s+in\s+\x27[^\x27]*\.pas\x27/\1/Ig'
    for file in testlib.pas testlib.inc; do
      [ ! -f $file ] || grep -q strictval $file ||
        mend $file 's/[\n;]\s*interface\s+uses\b/& strictval,/I; t; s/[\n;]\s*interface\b/& uses strictval;/I'
    done
    fpc $FLAGS $OPTIONS -Sg -dONLINE_JUDGE -Fuprepared -Fawide -l- -v0e -omain "$1"
  # Otherwise a checker would compare only the first 255 characters of each line.
  testlib_options: -Mdelphi
  fallbacks: [-Mdelphi, -Mtp]
  run: ./main
  probe: begin end.
  out_of_memory: [Runtime error 203, EOutOfMemory]
  checking_build: pascal-checked
  crash_line: 'line (\d+) of solution\.'
  causes: advice/causes.yaml
  hints: [advice/common.yaml, advice/pascal.yaml]

delphi:
  like: pascal
  name: Free Pascal, Delphi mode
  icpc_name: pascal
  editor_mode: pascal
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
  icpc_name: java
  editor_mode: java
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
    -XX:+DisplayVMOutputToStderr -Xms{memory}m -Xmx{memory}m -Xmn24m -Xss{stack}m
    -DONLINE_JUDGE=true -cp . @main-class
  probe: class Probe { public static void main(String[] arguments) {} }
  slow: true
  extra_memory: 96
  extra_heap: 26  # the young generation, so that one array can take the whole limit
  hints: advice/common.yaml
  out_of_memory: java.lang.OutOfMemoryError
  thread_crash: Exception in thread
  crash_line: 'solution\.java:(\d+)'
  causes: advice/causes.yaml

go:
  name: Go
  icpc_name: go
  editor_mode: go
  extensions: [.go]
  needs: {go: golang-go}
  environment: [GOMAXPROCS=1, CGO_ENABLED=0, GOFLAGS=-buildvcs=false, GOTOOLCHAIN=local, GOROOT=/usr/lib/go]
  reads: [/usr/share/go-*]
  support: go
  # `go build` writes to a cache that later builds trust. So the standard library is compiled once,
  # here, and solutions go straight to the compiler and the linker.
  prepare: |
    unset GOMAXPROCS
    GOCACHE=$PWD/cache TMPDIR=$PWD go list -export -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' std > found
    sed "s|=$PWD/|=prepared/|" found > packages
    go env GOTOOLDIR > tools
    "$(cat tools)/compile" -p olymp/limit -complete -pack -trimpath "$PWD" -importcfg found -o limit.a limit.go
    echo 'packagefile olymp/limit=prepared/limit.a' >> packages
    echo 'package main; import _ "olymp/limit"' > use_limit.go
  compile: |
    read -r tools < prepared/tools
    $tools/compile -p main -complete -pack -trimpath "$PWD" -importcfg prepared/packages -o main.a "$@" prepared/use_limit.go
    $tools/link -s -importcfg prepared/packages -o main main.a
  # A collector that shares one thread with the program falls behind it, so it stops the program.
  run: GOMEMLIMIT={memory}000000 GODEBUG=gcstoptheworld=1 ./main
  probe: package main; func main() {}
  extra_memory: 8
  out_of_memory: 'runtime: out of memory'
  hints: advice/common.yaml
  crash_line: 'solution\.go:(\d+)'
  causes: advice/causes.yaml

checktestdata:
  name: Python 3 for checktestdata
  extensions: [.ctd]
  only_in: [input_validators, input_format_validators]
  needs: {python3: python3}
  environment: [*digits]
  support: checktestdata
  prepare: ':'
  compile: python3 -S -B prepared/build.py "$@"
  run: python3 -S -B {main}.pyc
  probe: EOF
