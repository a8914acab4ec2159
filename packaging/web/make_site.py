"""Gathers BUILD/site from the program in BUILD, the page's files and the assets.

MADANG_SITE_ADDRESS, where the site will be, lets a chat find the picture for a link.
"""

import base64
import hashlib
import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
PAGE = ROOT / "engine/platform/web/page"
WORKER = "service_worker.js"
BEFORE_THE_MENU = ["madang.js", "first.wasm", "first.data"]
# Large, and not needed to begin a game.
FETCHED_ALONE = re.compile(r"words/cards[^/]*|chess/(explorer|puzzles)[^/]*")
# Fetched in this order while the program starts, if the address matches. A code may be any game's, but is most often a word.
LINK_NEEDS = [
    {"link": "^#(c=|wordle)", "packs": ["words"], "waits": True},
    {"link": "^#(daily=)?chess$", "packs": ["later", "chess"], "waits": True},
    {"link": ".", "packs": ["later"], "waits": False},
    {"link": "^#chess|=", "packs": ["chess"], "waits": False},
]

# What is left out of one font is drawn by the next in the chain.
LATIN = [(0x20, 0x17F), (0x218, 0x21B), (0x2000, 0x206F), (0x2190, 0x22FF), (0x25A0, 0x25FF)]
LATIN += [(0x250, 0x2CC), (0x3B8, 0x3B8), (0x2713, 0x2713), (0xFFFD, 0xFFFD)]
HANGUL = [(0x20, 0x20), (0x1100, 0x11FF), (0x3000, 0x303F), (0x3130, 0x318F), (0xAC00, 0xD7A3)]
MAIN_FONTS = {f"Inter-{weight}.otf": LATIN for weight in ("Regular", "SemiBold", "Bold")}
MAIN_FONTS |= {f"NanumSquare{weight}.ttf": HANGUL for weight in "RB"}
SPARE_FONTS = {
    "NanumBarunGothic.ttf": "*",
    "Symbola_hint.ttf": "0-2BFF,FFFD,1F300-1F64F,1F680-1F6FF,1F900-1F9FF",
}

Files = dict[str, bytes]


def output_of(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def minified(name: str) -> bytes:
    options = ["--bundle", "--minify", "--charset=utf8", "--target=es2021"]
    return output_of("esbuild", *options, PAGE / name)


def pack(files: Files) -> bytes:
    """As page/packs.js reads it."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return sizes.encode() + b"\n" + b"".join(files.values())


def folder(name: str) -> Files:
    return {
        file.relative_to(ASSETS).as_posix(): file.read_bytes()
        for file in sorted((ASSETS / name).rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc", ".md") and "source" not in file.relative_to(ASSETS).parts
    }


def text_packs() -> dict[str, Files]:
    """Each is named as the program asks for it: by its folder, or by a part that is fetched alone."""
    packs: dict[str, Files] = {}
    for name in ("words", "chess", "notices"):
        for file, content in folder(name).items():
            part = FETCHED_ALONE.match(file)
            packs.setdefault(part[0] if part else name, {})[file] = content
    return packs


def trimmed_font(build: Path, name: str, characters: str) -> Files:
    """Without hints, which are never used, or names, which Nanum reserves for its own files."""
    options = ["--no-hinting", "--desubroutinize", "--name-IDs=0,13,14"]
    options += ["--layout-features=kern,mark,ccmp,calt", f"--unicodes={characters}"]
    trimmed = build / name
    output_of("hb-subset", *options, f"--output-file={trimmed}", build / "assets/fonts" / name)
    return {f"fonts/{name}": trimmed.read_bytes()}


def main_fonts(build: Path, only: set[int] | None = None) -> Files:
    fonts: Files = {}
    for name, ranges in MAIN_FONTS.items():
        points = [point for first, last in ranges for point in range(first, last + 1)]
        kept = ",".join(f"{point:X}" for point in points if only is None or point in only)
        fonts |= trimmed_font(build, name, kept)
    return fonts


def characters_in_the_program() -> set[int]:
    sources = [*ROOT.glob("engine/**/*.?pp"), *ROOT.glob("games/**/*.?pp")]
    texts = (file.read_text(encoding="utf-8") for file in sources if file.parent.name != "cli")
    keys = range(0x3131, 0x3164)
    return {*map(ord, "".join(texts)), *range(0x20, 0x7F), *keys}


def versioned_files(build: Path) -> Files:
    glue = output_of("esbuild", "--minify", given=(build / "madang.js").read_bytes())
    first = main_fonts(build, characters_in_the_program()) | folder("sprites")
    files = {
        "madang.js": glue + minified("worker.js"),
        "first.wasm": (build / "first.wasm").read_bytes(),
        "later.wasm": (build / "later.wasm").read_bytes(),
        "first.data": pack(first),
        "letters.data": pack(main_fonts(build)),
    }
    for name, characters in SPARE_FONTS.items():
        files[f"fonts/{name}.data"] = pack(trimmed_font(build, name, characters))
    files |= {f"{name}.data": pack(texts) for name, texts in text_packs().items()}
    return files | folder("sounds")


def address_of(name: str, content: bytes) -> str:
    """It changes with the content, so that a page is never given another version's file."""
    path = Path(name)
    return f"files/{path.stem}.{hashlib.sha256(content).hexdigest()[:12]}{path.suffix}"


def draw_pictures(site: Path) -> None:
    icon = shutil.copy(ASSETS / "sprites/icon.svg", site)
    for size in ("192", "512"):
        output_of("rsvg-convert", "-w", size, "-o", site / f"icon-{size}.png", icon)
    # A phone cuts this one to a shape of its own, and keeps only the middle for certain.
    margin = ["--page-width=512", "--page-height=512", "--left=96", "--top=96", "-b", "#F6F2EA"]
    output_of("rsvg-convert", "-w", "320", *margin, "-o", site / "icon-maskable.png", icon)
    preview = Path(shutil.copy(Path(__file__).with_name("preview.svg"), site))
    output_of("rsvg-convert", "-o", site / "preview.png", preview)
    preview.unlink()


def fill_in(site: Path, name: str, blanks: dict[str, str]) -> None:
    text = (PAGE / name).read_text(encoding="utf-8")
    for blank, value in blanks.items():
        text = text.replace(blank, value)
    (site / name).write_text(text, encoding="utf-8")


def digests(site: Path) -> dict[str, str]:
    """For the service worker, whose change tells a browser of a new version. It fetches the fonts, which few need, last."""
    return {
        file.relative_to(site).as_posix(): "sha256-"
        + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        for file in sorted(site.rglob("*"), key=lambda file: (".ttf." in file.name, file))
        if file.is_file()
    }


def main(build: Path) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    (site / "files").mkdir(parents=True)
    files = versioned_files(build)
    addresses = {name: address_of(name, content) for name, content in files.items()}
    for name, content in files.items():
        (site / addresses[name]).write_bytes(content)
    shutil.copy(PAGE / "manifest.json", site)
    shutil.copy(ROOT / "LICENSE", site / "LICENSE.txt")
    draw_pictures(site)

    address = os.environ.get("MADANG_SITE_ADDRESS", "")
    icon = base64.b64encode((site / "icon.svg").read_bytes()).decode()
    blanks = {
        "SITE_ADDRESS": address and html.escape(address.rstrip("/") + "/"),
        "ICON_DATA": f"data:image/svg+xml;base64,{icon}",
        "PROGRAM_BYTES": str(sum(len(files[name]) for name in BEFORE_THE_MENU)),
        "FILE_ADDRESSES": json.dumps(addresses),
        "LINK_NEEDS": json.dumps(LINK_NEEDS),
        "STYLE_SHEET": output_of("esbuild", "--minify", PAGE / "style.css").decode(),
        "HEAD_SCRIPT": minified("head.js").decode(),
        "BOOT_SCRIPT": minified("boot.js").decode(),
    }
    for name in ("index.html", "404.html"):
        fill_in(site, name, blanks)
    fill_in(site, WORKER, {"{/* digests */}": json.dumps(digests(site), indent=4)})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
