"""EMScore by its paper's formulas, on OpenCLIP. Run it in the model's folder, with a job as input."""

import base64
import io
import json
import sys

import numpy
import open_clip
import torch
from PIL import Image
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn.functional import normalize

torch.set_grad_enabled(False)
job = json.load(sys.stdin)
weights = load_file(job["model"]["files"]["weights"]["name"])

if job["tiny"]:
    words, width = weights["token_embedding.weight"].shape
    head_size, layers = job["model"]["network"]["headSize"], job["model"]["layer"]
    clip = open_clip.CLIP(
        embed_dim=weights["text_projection"].shape[1],
        vision_cfg=dict(image_size=32, patch_size=8, width=width, head_width=head_size, layers=layers),
        text_cfg=dict(vocab_size=words, width=width, heads=width // head_size, layers=layers),
        quick_gelu=True,
    )
    tokenizer = Tokenizer.from_file("tokenizer.json")
    tokenizer.enable_truncation(77)

    def token_ids(text):
        return tokenizer.encode(open_clip.tokenizer.get_clean_fn("lower")(text)).ids

else:
    clip = open_clip.CLIP(**open_clip.get_model_config("ViT-B-32-quickgelu"))
    tokenizer = open_clip.SimpleTokenizer()

    def token_ids(text):
        padded = tokenizer(text)[0]
        return padded[: padded.argmax() + 1].tolist()


clip.load_state_dict(weights)
clip.eval()
preprocess = open_clip.image_transform(clip.visual.image_size, is_train=False)


def token_vectors(text):
    ids = torch.tensor(token_ids(text))
    padded = torch.nn.functional.pad(ids, (0, 77 - len(ids)))[None]
    states = clip.token_embedding(padded) + clip.positional_embedding
    states = clip.ln_final(clip.transformer(states, attn_mask=clip.attn_mask))
    vectors = normalize(states[0, : len(ids)] @ clip.text_projection, dim=-1)
    # The steps above are spelt out to reach every token, so hold them to the library's own.
    assert torch.allclose(vectors[-1], clip.encode_text(padded, normalize=True)[0], atol=1e-5)
    return vectors


def picture(frame):
    data = base64.b64decode(frame["base64"])
    if "width" in frame:
        return Image.fromarray(numpy.frombuffer(data, "uint8").reshape(-1, frame["width"], 4)[..., :3])
    return Image.open(io.BytesIO(data))


def compare(name, tokens, parts, whole, empty):
    cosines = tokens @ parts.T
    precision, recall = cosines.amax(1).mean(), cosines.amax(0).mean()
    values = {
        "Coarse": tokens[-1] @ whole,
        "FinePrecision": precision,
        "FineRecall": recall,
        "Fine": 2 * precision * recall / (precision + recall),
    }
    return {name + key: 0 if empty else value.item() for key, value in values.items()}


def score(pair, frames):
    candidate, reference = token_vectors(pair["candidate"]), token_vectors(pair["reference"])
    blank = len(candidate) == 2
    parts = compare("video", candidate, frames, normalize(frames.mean(0), dim=0), blank)
    parts |= compare("reference", candidate, reference, reference[-1], blank or len(reference) == 2)
    with_video = (parts["videoCoarse"] + parts["videoFine"]) / 2
    with_reference = (parts["referenceCoarse"] + parts["referenceFine"]) / 2
    return {"emscore": with_video, "emscoreRef": (with_video + with_reference) / 2, "parts": parts}


videos = {
    name: clip.encode_image(torch.stack([preprocess(picture(frame)) for frame in frames]), normalize=True)
    for name, frames in job["videos"].items()
}
scores = [score(pair, videos[pair["video"]]) for pair in job["pairs"]]
json.dump({"ids": [token_ids(text) for text in job["texts"]], "scores": scores}, sys.stdout)
