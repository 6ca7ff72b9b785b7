"""The bert_score package's answer to a job on standard input. Run it in the model's folder."""

import json
import sys
from pathlib import Path

from bert_score import BERTScorer
from bert_score.utils import get_tokenizer, model2layers, sent_encode
from safetensors import safe_open


def complete_tiny_model(model):
    """Writes the files that a published model has beside its tokenizer.json and its weights."""
    network = model["network"]
    kind = network["kind"]
    pieces = json.loads(Path("tokenizer.json").read_text("utf-8"))["model"]
    if kind == "bert":
        Path("vocab.txt").write_text("\n".join(sorted(pieces["vocab"], key=pieces["vocab"].get)), "utf-8")
    else:
        Path("vocab.json").write_text(json.dumps(pieces["vocab"]))
        Path("merges.txt").write_text("\n".join(["#version: 0.2", *pieces["merges"], ""]), "utf-8")
    with safe_open("model.safetensors", "pt") as weights:
        positions, width = weights.get_slice(f"{kind}.embeddings.position_embeddings.weight").get_shape()
    config = {
        "model_type": kind,
        "vocab_size": len(pieces["vocab"]),
        "hidden_size": width,
        "intermediate_size": 2 * width,
        "num_hidden_layers": model["layer"] + 1,
        "num_attention_heads": width // network["headSize"],
        "max_position_embeddings": positions,
        "layer_norm_eps": network["normEpsilon"],
    }
    Path("config.json").write_text(json.dumps(config))
    Path("tokenizer_config.json").write_text('{"model_max_length": 512, "do_lower_case": false}')


job = json.load(sys.stdin)
if job["tiny"]:
    complete_tiny_model(job["model"])

tokenizer = get_tokenizer(".")
result = {"ids": [sent_encode(tokenizer, text) for text in job["texts"]], "scores": []}
if job["pairs"]:
    # A published model's layer is the package's own choice, so a wrong one in the manifest shows.
    layer = job["model"]["layer"] if job["tiny"] else model2layers[job["model"]["id"]]
    scorer = BERTScorer(model_type=".", num_layers=layer, batch_size=1)
    sides = [[pair[side] for pair in job["pairs"]] for side in ("candidate", "reference")]
    columns = [column.tolist() for column in scorer.score(*sides, batch_size=1)]
    result["scores"] = [dict(zip(("precision", "recall", "f1"), row)) for row in zip(*columns)]
json.dump(result, sys.stdout)
