import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Chat } from '../../src/inference/generation/chat';
import { createChatTokens } from '../../src/inference/generation/chat-tokens';
import type { Turn } from '../../src/inference/generation/types';
import { listedModel } from '../../src/inference/manifest';
import type { Listener } from '../../src/inference/speech/listener';
import { resumeOrBegin, transcribe } from '../../src/inference/speech/transcribe';
import type { HeardWindow } from '../../src/inference/speech/types';
import known from '../fixtures/models/tiny-generations.json';
import { largestDifference } from '../support/largest-difference';
import { REAL_CHAT_MODELS, REAL_SPEECH_MODELS } from '../support/tiny-generators';
import { chatReference, speechReference } from './generation/references';
import { tinyKnownOutputs } from './generation/tiny-references';
import { openBuiltPage } from './model-metrics/built-page';
import { fetchFiles, modelDir } from './model-metrics/references';

declare const chat: Chat;
declare const listener: Listener;

const isFull = process.env.THROUGHLINE_INTEROP === 'full';
const chosen = <Model extends { id: string }>(models: Model[], id: string) =>
  models.filter((model) => isFull || model.id === id);
const bytesOf = (path: string) => new Uint8Array(readFileSync(join(import.meta.dirname, path)));

let built: Awaited<ReturnType<typeof openBuiltPage>>;
beforeAll(async () => void (built = await openBuiltPage()));
afterAll(() => built?.close());

describe.each(chosen(REAL_CHAT_MODELS, 'smolvlm2-256m'))('$id', (model) => {
  const frame = { kind: 'frame' as const, jpeg: bytesOf('generation/frame.jpg') };
  const text = (text: string) => ({ kind: 'text' as const, text });
  const turns: Turn[] = [
    [frame, text('Describe this picture in one sentence.')],
    [frame, text('Question: Is it day or night?\nA. Day\nB. Night')],
    ...(isFull ? [[text('Before:'), frame, text('After:'), frame, text('What changed?')]] : []),
  ].map((content) => ({ content, maxTokens: isFull ? 48 : 16 }));
  const texts = [
    "It's 12:05.  They'd  gone,\n\n [0:07] (x² + ½) ٣\t\r\n",
    '她把钥匙藏了起来。😀 e\u0301 \u0085\ufeff\u00a0 end ',
  ];

  test("gives Transformers' greedy reply, token for token", async () => {
    const reference = await chatReference(model, turns, texts);
    expect(largestDifference(model.selfCheck.expected, reference.selfCheck)).toBeLessThan(1e-3);
    const tokens = createChatTokens(readFileSync(join(modelDir(model), 'tokenizer.json'), 'utf8'));
    expect(texts.map((each) => tokens.prompt([text(each)], 0))).toEqual(reference.prompts);

    const outcomes = [];
    for (const turn of turns) {
      const job = { id: model.id, turn };
      outcomes.push(await built.page.evaluate(({ id, turn }) => chat.generate(id, turn), job));
    }
    await built.page.evaluate(() => chat.close());
    console.log(
      model.id,
      reference.replies.map(({ text }) => text),
    );
    expect(outcomes).toMatchObject(reference.replies);
    expect(outcomes[1]).toMatchObject({ reusedTokens: 64 });
  });
});

const RATE_HZ = 16_000;
const SPOKEN = `and mr john dashwood had then leisure to consider how much there might be prudently in
  his power to do for them he was not an ill disposed young man unless to be rather cold hearted and
  rather selfish is to be ill disposed had he married a more a amiable woman he might have been made
  still more respectable than he was he might even have been made amiable himself`;

const reading = () =>
  built.page.evaluate(async (file) => {
    const decoded = await new OfflineAudioContext(1, 1, 16_000).decodeAudioData(file.buffer);
    return decoded.getChannelData(0);
  }, bytesOf('generation/reading.webm'));

function wordErrorRate(heard: string, spoken: string) {
  const letters = new Map<string, string>();
  const spelled = (text: string) =>
    text
      .toLowerCase()
      .match(/[a-z']+/g)!
      .map((word) => {
        if (!letters.has(word)) letters.set(word, String.fromCharCode(256 + letters.size));
        return letters.get(word);
      })
      .join('');
  return distance(spelled(heard), spelled(spoken)) / spelled(spoken).length;
}

describe.each(chosen(REAL_SPEECH_MODELS, 'whisper-tiny'))('$id', (model) => {
  test('hears a real voice as Transformers does, and puts each sentence at its time', async () => {
    await fetchFiles(model, []);
    const sound = await reading();
    const info = { fingerprint: '', durationSeconds: sound.length / RATE_HZ };

    const windows: { samples: Float32Array; language?: string; heard: HeardWindow }[] = [];
    const { cues, language } = await transcribe(
      resumeOrBegin(undefined, info, listedModel(model)),
      {
        save: async () => {},
        loadSound: async (span) =>
          sound.slice(span.startSeconds * RATE_HZ, span.endSeconds * RATE_HZ),
        async hear(samples, language) {
          const heard = await built.page.evaluate(
            ({ id, samples, language }) => listener.hearWith(id)(samples, language),
            { id: model.id, samples, language },
          );
          windows.push({ samples, language, heard });
          return heard;
        },
      },
    );
    await built.page.evaluate(() => listener.close());

    const reference = await speechReference(model, windows, isFull ? [sound] : []);
    const errorRate = wordErrorRate(cues.map(({ text }) => text).join(' '), SPOKEN);
    console.log(
      model.id,
      cues,
      errorRate,
      reference.texts.map((text) => wordErrorRate(text, SPOKEN)),
    );
    expect(largestDifference(model.selfCheck.expected, reference.selfCheck)).toBeLessThan(1e-3);
    expect(windows.map(({ heard }) => heard.tokens)).toEqual(
      reference.windows.map(({ tokens }) => tokens),
    );
    expect(language).toBe('en');
    expect(errorRate).toBeLessThan(0.2);
    for (const [word, seconds] of [
      ['leisure', 3],
      ['selfish', 19],
      ['married', 28],
      ['himself', 72],
    ] as const) {
      const holding = cues.filter(({ text }) => text.includes(word));
      expect(holding, word).toHaveLength(1);
      expect(holding[0]!.startSeconds, word).toBeLessThan(seconds);
      expect(holding[0]!.endSeconds, word).toBeGreaterThan(seconds);
    }
    expect(cues.filter((cue) => cue.startSeconds > 35 && cue.startSeconds < 69)).toEqual([]);
  });
});

describe.runIf(isFull)('on WebGPU, which is emulated and slow here', () => {
  test('SmolVLM passes its self-check and writes what WebAssembly writes', async () => {
    const model = REAL_CHAT_MODELS[0]!;
    await fetchFiles(model, []);
    const [gpu, cpu] = await built.page.evaluate(async (id) => {
      const turn: Turn = { content: [{ kind: 'text', text: 'Name a colour.' }], maxTokens: 4 };
      const onGpu = await chat.generate(id, turn, { device: 'webgpu' });
      chat.close();
      return [onGpu, await chat.generate(id, turn, { device: 'wasm' }).finally(chat.close)];
    }, model.id);
    expect(gpu).toEqual({ ...cpu, device: 'webgpu' });
  });

  test('Whisper passes its self-check and hears what WebAssembly hears', async () => {
    await fetchFiles(
      REAL_SPEECH_MODELS.find(({ id }) => id === 'whisper-tiny')!,
      [],
    );
    const [gpu, cpu] = await built.page.evaluate(
      async (samples) => {
        const hear = (device: 'webgpu' | 'wasm') =>
          listener.hearWith('whisper-tiny', { device })(samples, undefined).finally(listener.close);
        return [await hear('webgpu'), await hear('wasm')];
      },
      (await reading()).slice(9.5 * RATE_HZ, 14 * RATE_HZ),
    );
    expect(gpu).toEqual({ ...cpu, device: 'webgpu' });
  });
});

test.runIf(isFull)("the tiny models' fixture holds Transformers' outputs", async () => {
  const numbers = (outputs: object) =>
    JSON.parse(JSON.stringify(outputs, (_, value) => (typeof value === 'string' ? 0 : value)));
  expect(largestDifference(numbers(known), numbers(await tinyKnownOutputs()))).toBeLessThan(1e-5);
});
