import { textOf } from '../file-parts';
import { checkLogits } from '../logits';
import type { ModelWorker } from '../model-runner';
import { createModelSlot, type Loading } from '../model-slot';
import { loadLlama } from '../networks/llama';
import { loadSmolVlmVision } from '../networks/smolvlm-vision';
import { rowOf } from '../networks/text-encoder';
import { openTensors } from '../safetensors';
import { createChatTokens } from './chat-tokens';
import { createGenerator, type Generator, type Networks } from './generator';
import type { ChatModel } from './types';

export interface ChatWorker extends ModelWorker<ChatModel> {
  generate: Generator;
}

export function createChatWorker(): ChatWorker {
  const { load, use } = createModelSlot(loadChecked);
  return {
    load,
    generate: (turn, onProgress) => use(({ generate }) => generate(turn, onProgress)),
  };
}

async function loadChecked(
  loading: Loading<ChatModel>,
): Promise<{ generate: Generator; dispose(): Promise<void> }> {
  const { model, precision, files } = loading;
  const source = { ...loading, read: await openTensors(files.weights) };
  const networks = {
    model,
    tokens: createChatTokens(await textOf(files.tokenizer)),
    text: await loadLlama(source),
    vision: await loadSmolVlmVision(source),
  };
  checkLogits(await probe(networks), model, precision);
  const dispose = (): Promise<void> => networks.text.dispose().then(networks.vision.dispose);
  return { generate: createGenerator(networks), dispose };
}

/** A picture of four tokens and a question, then one step on the cache. A whole frame takes long. */
async function probe({ model, tokens, vision, text }: Networks): Promise<Float32Array[]> {
  const side = 2 * model.network.vision.blockPatches * model.network.vision.patchPixels;
  const data = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) => (at * 7) % 251);
  const rows = await vision.embed({ width: side, height: side, data });
  const embeddings = tokens
    .prompt([{ kind: 'frame' }, { kind: 'text', text: 'What is this?' }], rows.shape[0]!)
    .map((slot) => (typeof slot === 'number' ? text.embeddingOf(slot) : rowOf(rows, slot.row)));
  const cache = text.newCache(embeddings.length);
  const first = await text.read(embeddings.slice(0, -1), cache);
  const second = await text.read(embeddings.slice(-1), cache);
  return [first.logits, second.logits];
}
