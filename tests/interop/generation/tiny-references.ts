import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry, HubModel } from '../../../src/inference/manifest';
import { tinyChatFiles, tinySpeechFiles } from '../../support/tiny-generator-files';
import {
  KNOWN_TURNS,
  knownSound,
  REAL_CHAT_MODELS,
  tinyChatModels,
  tinySpeechModels,
} from '../../support/tiny-generators';
import { fetchFiles, modelDir } from '../model-metrics/references';
import { chatReference, speechReference } from './references';

async function writeFolder(
  model: Entry<HubModel>,
  blobs: Record<string, Blob>,
  settings: Record<string, unknown>,
) {
  await mkdir(modelDir(model), { recursive: true });
  for (const [role, { name }] of Object.entries(model.files)) {
    await writeFile(join(modelDir(model), name), new Uint8Array(await blobs[role]!.arrayBuffer()));
  }
  for (const [name, value] of Object.entries(settings)) {
    await writeFile(join(modelDir(model), `${name}.json`), JSON.stringify(value));
  }
}

async function chatOutputs() {
  const model = (await tinyChatModels()).entries[0]!;
  const { ids, files } = tinyChatFiles();
  const { vision, text } = model.network;
  const real = REAL_CHAT_MODELS[0]!;
  await fetchFiles(real, ['chat_template.json']);
  const sizes = { hidden_size: 32, intermediate_size: 64 };
  const processor = { processor_class: 'SmolVLMProcessor' };
  await writeFolder(model, files, {
    config: {
      model_type: 'smolvlm',
      image_token_id: ids['<image>'],
      pad_token_id: 0,
      scale_factor: vision.blockPatches,
      tie_word_embeddings: false,
      vision_config: {
        ...sizes,
        num_hidden_layers: vision.layers,
        num_attention_heads: 32 / vision.headSize,
        image_size: vision.sidePixels,
        patch_size: vision.patchPixels,
      },
      text_config: {
        ...sizes,
        model_type: 'llama',
        num_hidden_layers: text.layers,
        num_attention_heads: 32 / text.headSize,
        num_key_value_heads: text.keyHeads,
        rms_norm_eps: text.normEpsilon,
        rope_theta: text.ropeBase,
        vocab_size: Object.keys(ids).length,
      },
    },
    generation_config: { eos_token_id: ids['<end_of_utterance>'] },
    tokenizer_config: { tokenizer_class: 'PreTrainedTokenizerFast' },
    preprocessor_config: { ...processor, image_processor_type: 'SmolVLMImageProcessor' },
    processor_config: { ...processor, image_seq_len: 16 },
    chat_template: JSON.parse(await readFile(join(modelDir(real), 'chat_template.json'), 'utf8')),
  });
  const { selfCheck, replies } = await chatReference(model, KNOWN_TURNS);
  return { selfCheck, replies };
}

async function speechOutputs() {
  const model = (await tinySpeechModels()).entries[0]!;
  const { words, generation, files } = tinySpeechFiles();
  const { layers, headSize } = model.network;
  const side = (name: string) => ({
    [`${name}_layers`]: layers,
    [`${name}_attention_heads`]: 32 / headSize,
    [`${name}_ffn_dim`]: 64,
  });
  const { decoder_start_token_id, eos_token_id, pad_token_id } = generation;
  await writeFolder(model, files, {
    config: {
      ...{ model_type: 'whisper', d_model: 32, vocab_size: words, begin_suppress_tokens: null },
      ...{ decoder_start_token_id, eos_token_id, pad_token_id, bos_token_id: eos_token_id },
      ...side('encoder'),
      ...side('decoder'),
    },
  });
  const { selfCheck, windows } = await speechReference(model, [{ samples: knownSound() }]);
  return { selfCheck, window: windows[0]! };
}

/** What `tests/fixtures/models/tiny-generations.json` should hold. */
export const tinyKnownOutputs = async () => ({
  chat: await chatOutputs(),
  speech: await speechOutputs(),
});
