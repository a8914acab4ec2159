"""Gathers BUILD/site from the program in BUILD, the page's files and the assets."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ["madang.js", "madang.wasm", "madang.data"]
LATE_FONTS = ["NanumBarunGothic.ttf", "Symbola_hint.ttf"]
WORKER = "service_worker.js"


def draw_icons(site: Path) -> None:
    icon = ROOT / "assets/sprites/icon.svg"
    shutil.copy(icon, site)
    for size in ("192", "512"):
        picture = site / f"icon-{size}.png"
        subprocess.run(["rsvg-convert", "-w", size, "-o", picture, icon], check=True)
    # A phone cuts this one to a shape of its own, and keeps only the middle for certain.
    margin = ["--page-width=512", "--page-height=512", "--left=96", "--top=96", "-b", "#F6F2EA"]
    picture = site / "icon-maskable.png"
    subprocess.run(["rsvg-convert", "-w", "320", *margin, "-o", picture, icon], check=True)


def bundle_texts(site: Path, name: str) -> None:
    folder = ROOT / "assets" / name
    texts = {
        file.relative_to(folder).as_posix(): file.read_text(encoding="utf-8")
        for file in sorted(folder.rglob("*.*"))
        if file.suffix in (".txt", ".tsv", ".csv") and file.parent.name != "source"
    }
    (site / f"{name}.json").write_text(json.dumps(texts, ensure_ascii=False), encoding="utf-8")


def fill_in(file: Path, blank: str, value: str) -> None:
    file.write_text(file.read_text(encoding="utf-8").replace(blank, value), encoding="utf-8")


def list_release(site: Path) -> None:
    """Writes every file's digest into the worker, whose change tells a browser of a new version."""
    digests = {
        file.relative_to(site).as_posix(): "sha256-"
        + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        for file in sorted(site.rglob("*"))
        if file.is_file() and file.name != WORKER
    }
    fill_in(site / WORKER, "{/* digests */}", json.dumps(digests, indent=4))


def main(build: Path) -> None:
    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    developers_own = shutil.ignore_patterns("*.ts", "*.py", "jsconfig.json")
    shutil.copytree(ROOT / "engine/platform/web/page", site, ignore=developers_own)
    shutil.copytree(ROOT / "assets/sounds", site / "sounds", ignore=developers_own)
    (site / "fonts").mkdir()
    for name in LATE_FONTS:
        shutil.copy(build / "fonts" / name, site / "fonts")
    for name in PROGRAM:
        shutil.copy(build / name, site)
    shutil.copy(ROOT / "LICENSE", site / "LICENSE.txt")
    draw_icons(site)
    for name in ("words", "chess", "notices"):
        bundle_texts(site, name)
    size = sum((site / name).stat().st_size for name in PROGRAM)
    fill_in(site / "index.html", "PROGRAM_BYTES", str(size))
    list_release(site)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
