"""Greedy transcriptions from Transformers' Whisper. Reads a job as JSON, in the model's folder."""
import base64, json, sys

import numpy
import torch
import transformers

RATE = 16000
job = json.load(sys.stdin)
model = transformers.WhisperForConditionalGeneration.from_pretrained(".", dtype=torch.float32)
settings = model.generation_config
extractor = transformers.WhisperFeatureExtractor()
tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file="tokenizer.json")


def hear(window):
    samples = numpy.frombuffer(base64.b64decode(window["base64"]), dtype=numpy.float32)
    features = extractor(samples, sampling_rate=RATE, return_tensors="pt").input_features
    output = model.generate(
        features,
        language=window.get("language"),
        task="transcribe",
        return_timestamps=True,
        return_segments=True,
        force_unique_generate_call=True,
        max_new_tokens=224,
    )
    sequence = output["sequences"][0].tolist()
    cues = []
    for segment in output["segments"][0]:
        words = [token for token in segment["tokens"].tolist() if token < settings.eos_token_id]
        text = tokenizer.decode(words, clean_up_tokenization_spaces=False).strip()
        cues.append({"startSeconds": float(segment["start"]), "endSeconds": float(segment["end"]), "text": text})
    language = next(name[2:-2] for name, token in settings.lang_to_id.items() if token == sequence[1])
    return {"tokens": sequence[3:], "cues": cues, "language": language}


def whole_text(sound):
    """Transformers' own way with a recording of any length."""
    samples = numpy.frombuffer(base64.b64decode(sound), dtype=numpy.float32)
    inputs = extractor(
        samples, sampling_rate=RATE, return_tensors="pt", truncation=False, padding="longest", return_attention_mask=True
    )
    tokens = model.generate(**inputs, task="transcribe", return_timestamps=True)[0].tolist()
    return tokenizer.decode([token for token in tokens if token < settings.eos_token_id])


def self_check():
    tone = numpy.sin(numpy.arange(2 * RATE, dtype=numpy.float64) ** 2 / 40000).astype(numpy.float32)
    features = extractor(tone, sampling_rate=RATE, max_length=2 * RATE, return_tensors="pt").input_features
    # The encoder insists on its full length, so it is cut down to two seconds.
    encoder = model.model.encoder
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(encoder.embed_positions.weight[:100])
    model.config.max_source_positions = encoder.config.max_source_positions = 100
    ids = [settings.decoder_start_token_id, settings.lang_to_id["<|en|>"], settings.task_to_id["transcribe"]]
    logits = model(features, decoder_input_ids=torch.tensor([ids])).logits[0, [0, 2]]
    return logits[:, :: logits.shape[1] // 8][:, :8].flatten().tolist()


with torch.inference_mode():
    result = {
        "windows": [hear(window) for window in job["windows"]],
        "texts": [whole_text(sound) for sound in job["recordings"]],
        "selfCheck": self_check(),
    }
json.dump(result, sys.stdout)
