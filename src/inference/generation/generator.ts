import { LRUCache } from 'lru-cache';
import { sha256Hex } from '../file-parts';
import { likeliest } from '../logits';
import type { KeyValueCache } from '../networks/key-value-cache';
import type { TextDecoder } from '../networks/llama';
import type { FrameEncoder } from '../networks/smolvlm-vision';
import { decodePicture, LANCZOS, resized, type Picture } from '../pictures';
import type { ChatTokens, Slot } from './chat-tokens';
import type { ChatModel, Generation, Turn, TurnProgress } from './types';

const recentArrays = (maxSize: number): LRUCache<string, Float32Array> =>
  new LRUCache({ maxSize, sizeCalculation: ({ byteLength }) => byteLength });

export interface Networks {
  model: ChatModel;
  tokens: ChatTokens;
  vision: FrameEncoder;
  text: TextDecoder;
}

type Report = (progress: TurnProgress) => void;
export type Generator = (turn: Turn, onProgress: Report) => Promise<Generation>;

/**
 * A prompt is read, and remembered, in blocks of this many tokens from its start. The arithmetic
 * is then the same whatever was asked before, and so is the reply, to the last bit.
 */
const BLOCK_TOKENS = 64;
const REMEMBERED_BLOCK_BYTES = 400e6;
const REMEMBERED_FRAME_BYTES = 64e6;

class UnreadableFrame extends Error {}

/** Greedy decoding. Frames and the starts of prompts are remembered, since a video's questions share them. */
export function createGenerator({ model, tokens, vision, text }: Networks): Generator {
  const { sidePixels, patchPixels, blockPatches } = model.network.vision;
  const rowsPerFrame = (sidePixels / patchPixels / blockPatches) ** 2;
  const knownBlocks = recentArrays(REMEMBERED_BLOCK_BYTES);
  const knownFrames = recentArrays(REMEMBERED_FRAME_BYTES);

  async function readPrompt(
    prompt: Slot[],
    jpegs: Uint8Array<ArrayBuffer>[],
    cache: KeyValueCache,
    onProgress: Report,
  ): Promise<{ logits: Float32Array; reusedTokens: number }> {
    const hashes = await Promise.all(jpegs.map(sha256Hex));

    async function embeddingOf(slot: Slot): Promise<Float32Array> {
      if (typeof slot === 'number') return text.embeddingOf(slot);
      let rows = knownFrames.get(hashes[slot.frame]!);
      if (!rows) {
        onProgress({ kind: 'looking', frame: slot.frame + 1, frames: jpegs.length });
        const picture = await decodePicture(jpegs[slot.frame]!).catch(() => {
          throw new UnreadableFrame(`Frame ${slot.frame + 1} is not a readable picture.`);
        });
        rows = (await vision.embed(squareFrame(picture, sidePixels))).data;
        knownFrames.set(hashes[slot.frame]!, rows);
      }
      const width = rows.length / rowsPerFrame;
      return rows.subarray(slot.row * width, (slot.row + 1) * width);
    }

    let key = '';
    let reusedTokens = 0;
    for (let start = 0; ; start += BLOCK_TOKENS) {
      const block = prompt.slice(start, start + BLOCK_TOKENS);
      const isLast = start + block.length === prompt.length;
      const names = block.map((slot) => (typeof slot === 'number' ? slot : hashes[slot.frame]));
      key = await sha256Hex(new TextEncoder().encode(`${key} ${names}`));
      const known = !isLast && knownBlocks.get(key);
      if (known) {
        cache.append(known);
        reusedTokens += block.length;
        continue;
      }
      const embeddings: Float32Array[] = [];
      for (const slot of block) embeddings.push(await embeddingOf(slot));
      if (typeof block.at(-1) === 'number') onProgress({ kind: 'reading' });
      const { logits, fresh } = await text.read(embeddings, cache);
      if (isLast) return { logits, reusedTokens };
      knownBlocks.set(key, fresh);
    }
  }

  async function generate({ content, maxTokens }: Turn, onProgress: Report): Promise<Generation> {
    const prompt = tokens.prompt(content, rowsPerFrame);
    const promptTokens = prompt.length;
    const room = Math.min(maxTokens, model.network.text.maxTokens - promptTokens);
    if (room < 1) return { kind: 'unfit', message: tooLong(model, promptTokens) };

    const jpegs = content.flatMap((item) => (item.kind === 'frame' ? [item.jpeg] : []));
    const cache = text.newCache(promptTokens + room);
    const { logits, reusedTokens } = await readPrompt(prompt, jpegs, cache, onProgress);
    const reply = [likeliest(logits)];
    while (reply.at(-1) !== tokens.endOfReply && reply.length < room) {
      onProgress({ kind: 'writing', tokens: reply.length });
      reply.push(likeliest((await text.read([text.embeddingOf(reply.at(-1)!)], cache)).logits));
    }
    return {
      kind: 'generated',
      text: tokens.decode(reply).trim(),
      tokens: reply,
      truncated: reply.at(-1) !== tokens.endOfReply,
      promptTokens,
      reusedTokens,
    };
  }

  return (turn, onProgress) =>
    generate(turn, onProgress).catch((error) => {
      if (error instanceof UnreadableFrame) return { kind: 'unfit', message: error.message };
      throw error;
    });
}

function tooLong({ label, network }: ChatModel, promptTokens: number): string {
  const [most, given] = [network.text.maxTokens, promptTokens].map((n) => n.toLocaleString('en'));
  return `${label} holds ${most} tokens, its reply included, and this request has ${given}. Use fewer frames, or leave out the subtitles.`;
}

/** As SmolVLM's processor takes a video's frame: whole, fitted to the side, then stretched square. */
function squareFrame(frame: Picture, side: number): Picture {
  const ratio = frame.width / frame.height;
  const even = (length: number): number => Math.max(1, 2 * Math.ceil(Math.trunc(length) / 2));
  const [width, height] = ratio >= 1 ? [side, even(side / ratio)] : [even(side * ratio), side];
  return resized(resized(frame, width, height, LANCZOS), side, side, LANCZOS);
}
