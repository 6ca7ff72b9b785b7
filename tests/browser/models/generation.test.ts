import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { createChat } from '../../../src/inference/generation/chat';
import { listedModel, type HubModel } from '../../../src/inference/manifest';
import { createModelLibrary } from '../../../src/inference/model-library';
import { createListener } from '../../../src/inference/speech/listener';
import known from '../../fixtures/models/tiny-generations.json';
import {
  KNOWN_TURNS,
  knownSound,
  tinyChatModels,
  tinySpeechModels,
} from '../../support/tiny-generators';

const [chatList, speechList] = [await tinyChatModels(), await tinySpeechModels()];
const chatModel = listedModel(chatList.entries[0]!);
const speechModel = listedModel(speechList.entries[0]!);
const hub = new Map([...chatList.hub, ...speechList.hub]);

const libraryOf = <Model extends HubModel>(model: Model) =>
  createModelLibrary({
    models: [model],
    fetch: async (url) => new Response(hub.get(new URL(String(url)).pathname)),
  });

beforeEach(async () => {
  for (const model of [chatModel, speechModel]) await libraryOf(model).remove(model.id);
});

function openChat(model = chatModel) {
  const chat = createChat(libraryOf(model));
  onTestFinished(chat.close);
  return chat;
}

// Starting a runtime takes seconds, so the tests that leave it whole share one.
const chat = createChat(libraryOf(chatModel));
afterAll(chat.close);

test("replies are Transformers' own, and a video's second question reads only its own words", async () => {
  const looked: number[] = [];
  const onProgress = (progress) => progress.kind === 'looking' && looked.push(progress.frame);
  const outcomes = [];
  for (const turn of KNOWN_TURNS) {
    outcomes.push(await chat.generate(chatModel.id, turn, { onProgress }));
  }
  expect(outcomes).toMatchObject(known.chat.replies);
  expect(outcomes).toMatchObject([0, 128, 0, 0].map((reusedTokens) => ({ reusedTokens })));
  await expect.poll(() => looked).toEqual([1, 2, 3, 4, 1, 2]);
});

// An emulated GPU is slow. The self-check covers frames and the cache, and one token the rest.
test('WebGPU passes the self-check and begins the same reply', { timeout: 600_000 }, async () => {
  const turn = { ...KNOWN_TURNS[3]!, maxTokens: 1 };
  expect(await openChat().generate(chatModel.id, turn, { device: 'webgpu' })).toMatchObject({
    device: 'webgpu',
    tokens: known.chat.replies[3]!.tokens.slice(0, 1),
  });
});

test('a turn that does not fit is refused, and the model stays loaded', async () => {
  const ask = (content, maxTokens = 12) => chat.generate(chatModel.id, { content, maxTokens });
  const { content } = KNOWN_TURNS[0]!;
  await ask(content);
  expect(await ask([{ kind: 'text', text: '7'.repeat(5000) }])).toMatchObject({
    kind: 'unfit',
    message: expect.stringMatching(/holds 4,096 tokens.* has 5,0\d\d\. Use fewer frames/),
  });
  expect(await ask([content[0], { kind: 'frame', jpeg: new Uint8Array(9) }])).toMatchObject({
    kind: 'unfit',
    message: 'Frame 2 is not a readable picture.',
  });
  const tokens = known.chat.replies[0]!.tokens.slice(0, 1);
  expect(await ask(content, 1)).toMatchObject({ tokens, truncated: true, reusedTokens: 128 });
});

test('a model that misses its known scores gives no reply on any device', async () => {
  const { expected, tolerance } = chatModel.selfCheck;
  const selfCheck = { tolerance, expected: expected.with(15, expected[15]! + 0.01) };
  await expect(
    openChat({ ...chatModel, selfCheck }).generate(chatModel.id, KNOWN_TURNS[3]!),
  ).rejects.toThrow(/could not be run: its self-check was off by 0.01/);
});

test('cancelling ends a reply, and the next one is whole', async () => {
  const chat = openChat();
  const cancel = new AbortController();
  const onProgress = ({ kind }) => kind === 'reading' && cancel.abort();
  await expect(
    chat.generate(chatModel.id, KNOWN_TURNS[0]!, { signal: cancel.signal, onProgress }),
  ).rejects.toThrow(/abort/i);
  expect(await chat.generate(chatModel.id, KNOWN_TURNS[0]!)).toMatchObject(known.chat.replies[0]!);
});

test("Whisper's tokens and cues are Transformers' own", async () => {
  const listener = createListener(libraryOf(speechModel));
  onTestFinished(listener.close);
  const heard = await listener.hearWith(speechModel.id)(knownSound(), undefined);
  const { tokens, cues, language } = known.speech.window;
  expect(heard).toMatchObject({ tokens, language: { code: language } });
  expect(heard.cues).toEqual(
    cues.map(({ startSeconds, endSeconds, text }) => ({
      startSeconds: expect.closeTo(startSeconds, 6),
      endSeconds: expect.closeTo(endSeconds, 6),
      text,
    })),
  );
});
