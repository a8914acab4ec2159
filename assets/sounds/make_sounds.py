#!/usr/bin/env python3
"""Synthesises the sound effects beside this file: wooden knocks and soft mallet notes."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44100
Samples = list[float]
# A sound starts so many seconds in, at this gain.
Part = tuple[float, float, Samples]


def ring(partials: list[tuple[float, float, float]], attack: float) -> Samples:
    """Decaying sines, each (hertz, gain, seconds to fall to 1/e)."""
    length = 6 * max(decay for _, _, decay in partials)
    times = (i / RATE for i in range(int(length * RATE)))
    return [
        min(1.0, t / attack)
        * min(1.0, (length - t) / 0.01)
        * sum(g * math.exp(-t / d) * math.sin(math.tau * hz * t) for hz, g, d in partials)
        for t in times
    ]


def noise(decay: float, smoothing: float) -> Samples:
    """A burst of low-passed noise: the moment of contact."""
    source = random.Random(1)
    level = 0.0
    samples = []
    for i in range(int(6 * decay * RATE)):
        level += (source.uniform(-1, 1) - level) * (1 - smoothing)
        samples.append(level * math.exp(-i / RATE / decay))
    return samples


def mix(*parts: Part) -> Samples:
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            total[i] += gain * sample
    return total


def knock(hertz: float, decay: float) -> Samples:
    """A block of wood has a few modes, at no musical interval."""
    modes = [(hertz, 1.0, decay), (hertz * 2.32, 0.55, decay / 2), (hertz * 4.1, 0.3, decay / 4)]
    return mix((0, 1, ring(modes, 0.0006)), (0, 0.9, noise(0.003, 0.6)))


def note(semitones_above_c5: int, decay: float = 0.11) -> Samples:
    """A marimba bar: the fundamental, and a short overtone two octaves up."""
    hertz = 523.25 * 2 ** (semitones_above_c5 / 12)
    return ring([(hertz, 1.0, decay), (hertz * 4, 0.18, decay / 5)], 0.003)


def save(name: str, peak: float, samples: Samples) -> None:
    scale = peak * 32767 / max(abs(sample) for sample in samples)
    with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * scale) for s in samples)))


def main() -> None:
    save("key", 0.10, knock(880, 0.006))
    save("flip", 0.12, mix((0, 0.7, noise(0.012, 0.8)), (0.012, 0.6, knock(620, 0.009))))
    save("move", 0.30, knock(290, 0.016))
    save("capture", 0.34, mix((0, 0.8, knock(540, 0.008)), (0.035, 1, knock(240, 0.02))))
    save("check", 0.30, mix((0, 1, knock(290, 0.016)), (0.03, 0.5, note(7, 0.07))))
    save("call", 0.16, note(4, 0.05))
    # A pentatonic run, as in Korean folk song.
    run = [(0.09 * i, 1.0, note(step)) for i, step in enumerate([0, 2, 7, 9])]
    save("win", 0.26, mix(*run, (0.36, 1.1, note(12, 0.17))))
    save("lose", 0.20, mix((0, 1, note(-3)), (0.16, 1, note(-5)), (0.32, 1, note(-10, 0.15))))
    save("refuse", 0.18, mix((0, 1, note(-17, 0.03)), (0.09, 0.8, note(-19, 0.04))))


if __name__ == "__main__":
    main()
