import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hearWindow, withoutLoop } from '../../../src/inference/speech/hear-window';
import { readMarks } from '../../../src/inference/speech/marks';
import { SPEECH_MODELS } from '../../../src/inference/speech/models';
import { resumeOrBegin, transcribe, type Hear } from '../../../src/inference/speech/transcribe';
import type { Transcript } from '../../../src/inference/speech/types';
import type { Vocabulary } from '../../../src/inference/speech/vocabulary';
import type { TimeSpan } from '../../../src/pack/types';

const [A, B, END, NO_SPEECH, FIRST_MARK] = [0, 1, 26, 31, 33];
const vocabulary: Vocabulary = {
  ...{ end: END, start: 27, transcribe: 30, noSpeech: NO_SPEECH, firstMark: FIRST_MARK },
  ...{ latestFirstMark: 50, suppressed: [27, 28, 29, 30, 31, 32] },
  languages: new Map(Object.entries({ en: 28, zh: 29 })),
  decode: (text) => String.fromCharCode(...text.map((token) => token + 97)),
};
const at = (seconds: number) => FIRST_MARK + seconds * 50;
const cue = (startSeconds: number, endSeconds: number, text: string) => ({
  startSeconds,
  endSeconds,
  text,
});

test.each([
  [
    'a closed last sentence',
    [at(0), A, at(2), at(3), B, at(5), END],
    [cue(0, 2, 'a'), cue(3, 5, 'b')],
    20,
  ],
  ['a cut sentence', [at(0), A, at(2), at(3), B], [cue(0, 2, 'a')], 2],
  ['a sentence that only begins', [at(0), A, at(2), at(19), END], [cue(0, 2, 'a')], 2],
  ['one endless sentence', [at(1), A, B], [cue(1, 20, 'ab')], 20],
  ['marks past the end', [at(0), A, at(25), at(25), B, at(29), END], [cue(0, 20, 'a')], 20],
])('%s in 20 seconds of sound', (_name, tokens, cues, settledSeconds) => {
  expect(readMarks(tokens, 20, vocabulary)).toEqual({ cues, settledSeconds });
});

test('a loop is kept once, and an emphatic repetition is kept whole', () => {
  const rounds = Array.from({ length: 6 }, (_, n) => [at(n), A, B, at(n + 1)]).flat();
  expect(withoutLoop(rounds, FIRST_MARK)).toEqual(rounds.slice(0, 4));
  expect(withoutLoop([at(0), A, B, A, B, A, B, A, B, A, B], FIRST_MARK)).toBeUndefined();
});

/** A model that favours these tokens in turn, by `lead` over all the others. */
const scripted = (tokens: number[], lead: number) => async () =>
  new Float32Array(at(30) + 1).fill(-20, FIRST_MARK).with(tokens.shift() ?? END, lead);

test('an unsure guess over what is probably not speech is dropped, and a sure one is kept', async () => {
  const heard = (lead: number) => {
    const [opening, rest] = [scripted([NO_SPEECH], 20), scripted([at(0), A, B, A, END], lead)];
    const read = (tokens: number[]) => (tokens[0] === vocabulary.start ? opening() : rest());
    return hearWindow(read, 30, 'en', vocabulary);
  };
  expect((await heard(0.5)).cues).toEqual([]);
  expect((await heard(20)).cues).toEqual([cue(0, 30, 'aba')]);
});

test('whatever the scores, cues are in order, inside the sound, and the window moves on', async () => {
  const favourites = fc.array(fc.oneof(fc.nat(FIRST_MARK), fc.nat(at(30))), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(favourites, fc.integer({ min: 1, max: 30 }), async (tokens, seconds) => {
      const heard = await hearWindow(scripted(tokens, 20), seconds, undefined, vocabulary);
      const times = heard.cues.flatMap(({ startSeconds, endSeconds }) => [
        startSeconds,
        endSeconds,
      ]);
      const all = [0, ...times, heard.settledSeconds, seconds];
      expect(all).toEqual(all.toSorted((a, b) => a - b));
      expect(heard.settledSeconds).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});

const model = SPEECH_MODELS[0]!;
const begin = (durationSeconds: number) =>
  resumeOrBegin(undefined, { fingerprint: 'f', durationSeconds }, model);

/** Silent before `fromSeconds`. The model cuts each full window at 20 seconds. */
function speaker(fromSeconds = 0) {
  const saved: Transcript[] = [];
  const hear = vi.fn<Hear>(async (samples) => ({
    ...{ cues: [cue(0.5, 1, 'hello')], tokens: [], device: 'wasm' },
    settledSeconds: samples.length === 480_000 ? 20 : samples.length / 16_000,
    language: { code: 'zh', isCertain: saved.length > 0 },
  }));
  const loadSound = async ({ startSeconds, endSeconds }: TimeSpan) =>
    new Float32Array(Math.round((endSeconds - startSeconds) * 16_000)).fill(
      0.5,
      Math.max(0, (fromSeconds - startSeconds) * 16_000),
    );
  return { saved, hear, loadSound, save: async (made: Transcript) => void saved.push(made) };
}

test('a long video goes window by window, and keeps a language once it is certain', async () => {
  const job = speaker();
  const transcript = await transcribe(begin(65), job);
  expect(transcript.cues.map(({ startSeconds }) => startSeconds)).toEqual([0.5, 20.5, 40.5]);
  expect(job.hear.mock.calls.map(([, language]) => language)).toEqual([undefined, undefined, 'zh']);
  expect(job.saved.map(({ untilSeconds }) => untilSeconds)).toEqual([20, 40, 65]);
  expect(await transcribe(job.saved[1]!, speaker())).toEqual(transcript);
});

test('silence is not put to the model, and a window starts just before the sound', async () => {
  const job = speaker(70);
  expect((await transcribe(begin(80), job)).cues).toEqual([cue(70, 70.5, 'hello')]);
  expect(job.hear).toHaveBeenCalledTimes(1);
});

test('an unfinished transcript is continued only by its own model, in its own language', () => {
  const earlier = { ...begin(65), untilSeconds: 20, language: 'zh' };
  const from = (chosen = model, language?: string) =>
    resumeOrBegin(earlier, earlier, chosen, language).untilSeconds;
  expect([from(), from(model, 'zh'), from(model, 'en'), from(SPEECH_MODELS[1])]).toEqual([
    20, 20, 0, 0,
  ]);
});
