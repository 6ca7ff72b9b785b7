"""Does the benchmark's work in PyTorch, as its users would, for one JSON request a line."""

import base64
import io
import json
import sys
import time
from contextlib import redirect_stderr
from functools import cache

import torch


@cache
def scorer(folder, layer):
    from bert_score import BERTScorer

    return BERTScorer(model_type=folder, num_layers=layer, device="cpu")


@cache
def clip(weights):
    import open_clip
    from safetensors.torch import load_file

    model = open_clip.CLIP(**open_clip.get_model_config("ViT-B-32-quickgelu"))
    model.load_state_dict(load_file(weights))
    return model.eval(), open_clip.image_transform(model.visual.image_size, is_train=False)


def timed(work):
    start = time.perf_counter()
    with torch.inference_mode():
        numbers = work()
    seconds = time.perf_counter() - start
    # OpenMP's threads spin for a while after their work, which would slow the other side's turn.
    time.sleep(0.3)
    return {"seconds": seconds, "numbers": numbers.flatten().tolist(), "threads": torch.get_num_threads()}


def bert_score(folder, layer, pairs, batch):
    sides = [[pair[side] for pair in pairs] for side in ("candidate", "reference")]
    score = scorer(folder, layer).score
    # It warns of each empty text.
    with redirect_stderr(io.StringIO()):
        return timed(lambda: torch.stack(score(*sides, batch_size=batch), dim=1))


def embed_frames(weights, frames, batch):
    from PIL import Image

    model, preprocess = clip(weights)
    jpegs = [base64.b64decode(frame) for frame in frames]

    def embed():
        pixels = torch.stack([preprocess(Image.open(io.BytesIO(jpeg))) for jpeg in jpegs])
        return torch.cat([model.encode_image(part, normalize=True) for part in pixels.split(batch)])

    return timed(embed)


def multiply(rows, depth, columns, repeats):
    torch.set_num_threads(1)
    left, weight = torch.rand(rows, depth), torch.rand(columns, depth)
    return timed(lambda: sum(torch.nn.functional.linear(left, weight)[0, 0] for _ in range(repeats)))


TASKS = {task.__name__: task for task in (bert_score, embed_frames, multiply)}

for line in sys.stdin.buffer:
    name, *arguments = json.loads(line)
    print(json.dumps(TASKS[name](*arguments)), flush=True)
