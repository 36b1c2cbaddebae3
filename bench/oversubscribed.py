"""Verdicts with four busy loops on every core: right solutions that use half of their limit."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from server import OLYMP

LIMIT = 0.5
BURN = "while (clock() < CLOCKS_PER_SEC / 4) {}"
HEADERS = "#include <pthread.h>\n#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\n"
EXCHANGES = 5000

# Each takes its turn after the last has ended, so no living thread has waited for long.
THREADED = HEADERS + """
void* work(void* until) { while (clock() < (long)until) {} return 0; }
int main(void) {
    for (long i = 1; i <= 10; ++i) {
        pthread_t thread;
        pthread_create(&thread, 0, work, (void*)(i * CLOCKS_PER_SEC / 40));
        pthread_join(thread, 0);
    }
    puts("1");
}"""
JAVA = """public class M { public static void main(String[] arguments) {
    int[][] kept = new int[10000][];
    for (int i = 0; i < 50000; i++) kept[i % 10000] = new int[1000];
    System.out.println(new java.util.Scanner(System.in).nextInt());
} }"""
TALKING = HEADERS + f"""int main(void) {{
    for (int i = 0, n; i < {EXCHANGES}; ++i) scanf("%d", &n), printf("%d\\n", n), fflush(stdout);
    {BURN}
}}"""
INTERACTOR = HEADERS + f"""int main(void) {{
    for (int i = 0, n; i < {EXCHANGES}; ++i) {{
        while (clock() < i * (CLOCKS_PER_SEC / 4 / {EXCHANGES})) {{}}
        printf("%d\\n", i), fflush(stdout);
        if (scanf("%d", &n) != 1 || n != i) return 43;
    }}
    return 42;
}}"""
SLEEPING = HEADERS + "int main(void) { for (;;) usleep(1000); }"


def write_package(folder: Path, kind: str) -> Path:
    files = {
        "problem.yaml": f"problem_format_version: 2025-09\ntype: {kind}\n"
        f"limits: {{time_limit: {LIMIT}, memory: 256}}",
        "data/secret/1.in": "1\n",
        "data/secret/1.ans": "1\n",
    } | ({"output_validator/talk.c": INTERACTOR} if kind == "interactive" else {})
    for name, content in files.items():
        (folder / kind / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / kind / name).write_text(content)
    return folder / kind


def judge(package: Path, source: Path) -> tuple[str, float]:
    finished = subprocess.run([OLYMP, "judge", "--json", package, source], capture_output=True)
    report = json.loads(finished.stdout)
    return report["verdict"], max((test["time_ms"] for test in report["tests"]), default=0)


def main(folder: Path, count: int) -> None:
    plain, interactive = write_package(folder, "pass-fail"), write_package(folder, "interactive")
    cores = len(os.sched_getaffinity(0))
    spin = ["timeout", "1200", "sh", "-c", "while :; do :; done"]
    busy = [subprocess.Popen(spin) for _ in range(4 * cores)]
    print("| Solution | Verdicts | Median time |\n| --- | --- | --- |")
    try:
        for title, package, name, source, times in (
            ("Threaded", plain, "threaded.c", THREADED, count),
            ("Java", plain, "M.java", JAVA, count),
            ("Interactive", interactive, "talking.c", TALKING, count),
            ("Sleeping", plain, "sleeping.c", SLEEPING, 4),
        ):
            (folder / name).write_text(source)
            with ThreadPoolExecutor(2 * cores) as pool:
                results = list(pool.map(judge, [package] * times, [folder / name] * times))
            verdicts = Counter(verdict for verdict, _ in results)
            counted = ", ".join(f"{number} {verdict}" for verdict, number in verdicts.items())
            median = sorted(time for _, time in results)[times // 2]
            print(f"| {title} | {counted} | {median:.0f} ms |", flush=True)
    finally:
        for loop in busy:
            loop.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 67)
