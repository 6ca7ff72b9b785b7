"""Records lines with Piper. Reads a JSON list of jobs from standard input; see voices.ts."""

import json
import sys
import wave
from functools import cache
from pathlib import Path

import numpy as np
from piper import PiperVoice, SynthesisConfig
from piper.download_voices import download_voice

MODELS = Path(sys.argv[1])
SENTENCE_PAUSE_SECONDS = 0.22
ATTEMPTS = 6


@cache
def load(model):
    if not (MODELS / f"{model}.onnx").exists():
        download_voice(model, MODELS)
    return PiperVoice.load(MODELS / f"{model}.onnx")


def trimmed(samples, rate):
    loud = np.flatnonzero(np.abs(samples) > 0.02)
    return samples[max(0, loud[0] - rate // 40) : loud[-1] + rate // 20]


def record(job):
    voice = load(job["model"])
    # Playing faster raises the pitch and shrinks the speaker. Speaking slower first keeps the pace.
    rate = round(voice.config.sample_rate * job["pitch"])
    pause = np.zeros(round(SENTENCE_PAUSE_SECONDS * rate), dtype=np.float32)
    length = job["pitch"]
    for _ in range(ATTEMPTS):
        chunks = voice.synthesize(job["text"], SynthesisConfig(length_scale=length))
        parts = [part for one in chunks for part in (trimmed(one.audio_float_array, rate), pause)]
        samples = np.concatenate(parts[:-1])
        overrun = len(samples) / rate / job["seconds"]
        if overrun <= 1:
            return samples, rate
        length /= overrun * 1.02
    sys.exit(f"This line does not fit its {job['seconds']} seconds: {job['text']}")


for job in json.load(sys.stdin):
    samples, rate = record(job)
    with wave.open(job["file"], "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((samples * 32000).astype("<i2").tobytes())
