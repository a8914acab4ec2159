"""split_program.py BUILD cuts madang.wasm into first.wasm, for the menu, and later.wasm.

The first gets every function and variable that can be reached from the exports without passing a
gate: what the linker would keep if the gates led nowhere. So it never needs what it lacks.

split_program.py BUILD why prints what holds most in the first, and so where a gate would help.
"""

import re
import subprocess
import sys
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from linked_program import CODE, CUSTOM, DATA, LinkedProgram, Part, sections

# call_later() in engine/platform/later.hpp, and perform() in engine/core/task.hpp, which only
# workers call; and what only a console or the later code asks of a game: its commands, its live(), and
# its parts of Statistics and Settings. To hold the address of one of these is not to need it.
ASKED_LATER = ("command", "challenge_command", "live", "statistics", "statistics_page", "describe",
               "history_heading", "settings_rows")
GATE = re.compile(r"_ZN6madang(10call_later|7perform)I|_ZNK6madang.*6Module(%s)E"
                  % "|".join(f"{len(name)}{name}" for name in ASKED_LATER))
HEADER = b"\0asm\1\0\0\0"
DATA_COUNT = 12
WHY_LEAST_BYTES = 8000


def output_of(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True, text=True).stdout


def number(value: int) -> bytes:
    """LEB128, the same whether it is read as signed or not."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def marked(size: int, parts: list[Part]) -> bytearray:
    marks = bytearray(size)
    for part in parts:
        marks[part.start : part.start + part.size] = b"\1" * part.size
    return marks


def runs(marks: bytes | bytearray, mark: bytes) -> list[tuple[int, int]]:
    return [found.span() for found in re.finditer(mark + b"+", marks)]


def reach(program: LinkedProgram) -> dict[Part, Part | None]:
    """What the first piece needs, each with the part that led to it by the shortest way."""
    named = marked(len(program.sections[DATA]), program.variables)
    nameless = [Part(DATA, start, end - start) for start, end in runs(named, b"\0")]
    reached: dict[Part, Part | None] = dict.fromkeys([*program.exported(), *nameless])
    waiting = deque(reached)
    while waiting:
        part = waiting.popleft()
        for used, is_called in program.uses(part):
            if used not in reached and (is_called or not GATE.match(used.name)):
                reached[used] = part
                waiting.append(used)
    return reached


def split_data(program: LinkedProgram, first: list[Part]) -> tuple[bytes, bytes]:
    """Two data sections. Addresses stay, so the first has zeros where the later one goes."""
    kept = bytearray(program.sections[DATA])
    needed = marked(len(kept), [part for part in first if part.section == DATA])
    moved = []
    for start, end in runs(needed, b"\0"):
        segment = next(each for each in reversed(program.segments) if each.start <= start)
        place = b"\0\x41" + number(segment.address + start - segment.start) + b"\x0b"
        moved.append(place + sized(bytes(kept[start:end])))
        kept[start:end] = bytes(end - start)
    return bytes(kept), number(len(moved)) + b"".join(moved)


def module_of(parts: list[tuple[int, bytes]]) -> bytes:
    return HEADER + b"".join(bytes([kind]) + sized(content) for kind, content in parts)


def split(build: Path, program: LinkedProgram) -> None:
    reached = reach(program)
    first_data, later_data = split_data(program, list(reached))
    whole, first, later, moved = (build / name for name in ("whole.wasm", "first.wasm", "later.wasm", "later.txt"))
    features = (CUSTOM, sized(b"target_features") + program.features)
    whole.write_bytes(module_of([*(program.sections | {DATA: first_data}).items(), features]))
    # Binaryen names a function by its place among those that are not imported.
    moved.write_text("".join(f"{place}\n" for place, part in enumerate(program.functions) if part not in reached))

    tools = Path(output_of("em-config", "BINARYEN_ROOT").strip()) / "bin"
    output_of(tools / "wasm-split", whole, f"--split-funcs=@{moved}", "--no-placeholders", "-o1", first, "-o2", later)

    def shrink(file: Path) -> None:
        options = ["--post-emscripten", "--zero-filled-memory"] if file == first else []
        output_of(tools / "wasm-opt", file, *options, "--low-memory-unused", "-Oz", "--strip-target-features", "-o", file)

    with ThreadPoolExecutor() as pool:
        list(pool.map(shrink, (first, later)))
    code = [each for each in sections(later.read_bytes()) if each[0] not in (CUSTOM, DATA_COUNT)]
    assert code[-1][0] == CODE
    later.write_bytes(module_of([*code, (DATA, later_data)]))


def explain(program: LinkedProgram) -> None:
    reached = reach(program)
    weight = {part: part.size for part in reached}
    brings: dict[Part | None, list[Part]] = defaultdict(list)
    for part, cause in reversed(reached.items()):
        if cause:
            weight[cause] += weight[part]
        if weight[part] >= WHY_LEAST_BYTES:
            brings[cause].append(part)

    def lines(cause: Part | None, depth: int) -> list[str]:
        parts = sorted(brings[cause], key=lambda part: -weight[part])
        return [line for part in parts for line in
                (f"{weight[part] // 1000:5} KB {' ' * depth}{part.name}", *lines(part, depth + 1))]

    for line in output_of("c++filt", "--no-params", given="\n".join(lines(None, 0))).splitlines():
        print(re.sub(r"madang::|std::__2::|\(anonymous namespace\)::", "", line)[:160])


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    linked = LinkedProgram((folder / "madang.wasm").read_bytes())
    explain(linked) if sys.argv[2:] == ["why"] else split(folder, linked)
