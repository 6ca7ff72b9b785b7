"""Greedy replies from Transformers' SmolVLM. Reads a job as JSON, in the model's folder."""
import base64, io, json, sys

import torch
import transformers
from PIL import Image

job = json.load(sys.stdin)
vision = job["model"]["network"]["vision"]
side = {"longest_edge": vision["sidePixels"]}
token_pixels = vision["patchPixels"] * vision["blockPatches"]

model = transformers.AutoModelForImageTextToText.from_pretrained(".", dtype=torch.float32)
processor = transformers.AutoProcessor.from_pretrained(".")
# Frames are taken whole, as the model takes a video's, and scaled by Pillow.
processor.image_processor = transformers.SmolVLMImageProcessorPil(
    do_image_splitting=False, size=side, max_image_size=side
)


def prompt(content):
    items = [item if item["kind"] == "text" else {} for item in content]
    parts = [{"type": "text", "text": item["text"]} if item else {"type": "image"} for item in items]
    return processor.apply_chat_template([{"role": "user", "content": parts}], add_generation_prompt=True)


def reply(turn):
    files = [base64.b64decode(item["base64"]) for item in turn["content"] if item["kind"] == "frame"]
    images = [Image.open(io.BytesIO(file)).convert("RGB") for file in files]
    inputs = processor(text=prompt(turn["content"]), images=images or None, return_tensors="pt")
    output = model.generate(**inputs, do_sample=False, use_cache=True, max_new_tokens=turn["maxTokens"])
    length = inputs["input_ids"].shape[1]
    tokens = output[0, length:].tolist()
    text = processor.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
    return {"promptTokens": length, "tokens": tokens, "text": text.strip()}


def self_check():
    pixels = 2 * token_pixels
    levels = (torch.arange(pixels * pixels * 4) * 7 % 251).view(pixels, pixels, 4)
    picture = levels[..., :3].permute(2, 0, 1)[None, None] / 127.5 - 1
    around = "<fake_token_around_image>"
    text = prompt([{"kind": "frame"}, {"kind": "text", "text": "What is this?"}])
    text = text.replace("<image>", f"{around}<global-img>{'<image>' * 4}{around}")
    ids = processor.tokenizer(text, return_tensors="pt")["input_ids"]
    logits = model(input_ids=ids, pixel_values=picture).logits[0, -2:]
    return logits[:, :: logits.shape[1] // 8][:, :8].flatten().tolist()


with torch.inference_mode():
    result = {
        "selfCheck": self_check(),
        "replies": [reply(turn) for turn in job["turns"]],
        "prompts": [
            processor.tokenizer(prompt([{"kind": "text", "text": text}]))["input_ids"] for text in job["texts"]
        ],
    }
json.dump(result, sys.stdout)
