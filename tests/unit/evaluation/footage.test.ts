import { describe, expect, it } from 'vitest';
import { videoObstacle } from '../../../src/evaluation/neighbours';
import { planRun, type RunSource } from '../../../src/evaluation/plan-run';
import { brokenLimit } from '../../../src/evaluation/run-limits';
import { defaultSettings } from '../../../src/evaluation/settings';
import type { RunSettings } from '../../../src/evaluation/types';
import { plannedRequests } from '../../../src/evaluation/video-requests';
import { describeMedia } from '../../../src/media/describe-media';
import { promptText } from '../../../src/methods/direct';
import type { Question } from '../../../src/pack/types';
import type { RequestPart } from '../../../src/providers/types';
import { IDENTITY, questionsOn, sourceOf } from '../../support/experiment-cases';
import { MODEL, question, textQuestion } from '../../support/report-cases';

const PASSAGE = 'sales doubled in the third quarter';
const cue = (startSeconds: number, text: string) => ({
  startSeconds,
  endSeconds: startSeconds + 2,
  text,
});
const cloze = (fields: Partial<Question> = { gap: { startSeconds: 10, endSeconds: 14 } }) =>
  textQuestion('cloze', PASSAGE, { id: 'cloze', video: 'v1', ...fields });
const SERIES = [{ id: 's', title: 'S', episodes: ['v0', 'v1', 'v2', 'v3'], characters: [] }];

function plan(source: RunSource, change: Partial<RunSettings>, model = {}) {
  const respondent = { kind: 'model', settings: { ...MODEL, ...model } } as const;
  return planRun(source, { ...defaultSettings(source.pack, respondent), ...change }, IDENTITY);
}

function requests(source: RunSource, change: Partial<RunSettings>, model = {}) {
  const run = plan(source, change, model);
  return run.questions.map((asked) => plannedRequests(run, asked.video)(asked));
}

const files = (parts: RequestPart[]) =>
  parts.flatMap((part) => (part.kind === 'media' ? describeMedia(part.plan) : []));

describe('a cloze never hears its passage', () => {
  const both = () => sourceOf([question({ video: 'v1' }), cloze()], { series: SERIES });

  it('in audio, though other questions on the video hear it all', () => {
    expect(requests(both(), { inputs: ['audio'] }).map(files)).toEqual([
      ['audio, 100 s'],
      ['audio, 100 s, silent from 9 s to 15 s'],
    ]);
  });

  it("in a video file's sound", () => {
    const inputs: RunSettings['inputs'] = ['audio', 'video'];
    expect(requests(both(), { inputs }, { provider: 'gemini' }).map(files)).toEqual([
      ['video file with sound, 100 s, read at 0.5 frames a second'],
      [
        'video file without sound, 100 s, read at 0.5 frames a second',
        'audio, 100 s, silent from 9 s to 15 s',
      ],
    ]);
    expect(requests(both(), { inputs: ['video'] }).map(files)).toEqual(
      Array(2).fill(['video file without sound, 100 s']),
    );
  });

  it('where the subtitles repeat it, even when they are not sent', () => {
    const source = both();
    source.pack.videos[1]!.subtitles!.cues = [cue(11, PASSAGE), cue(50, `Again: ${PASSAGE}!`)];
    expect(files(requests(source, { inputs: ['audio'] })[1]!)).toEqual([
      'audio, 100 s, silent from 9 s to 15 s, silent from 49 s to 53 s',
    ]);
  });

  it.each([{}, { gap: { startSeconds: 200, endSeconds: 204 } }])(
    'where its place is unknown: %o',
    (fields) => {
      const source = sourceOf([cloze(fields)]);
      expect(files(requests(source, { inputs: ['audio'] })[0]!)).toEqual([]);
      expect(plan(source, { inputs: ['audio'] }).notes.join()).toContain(
        '1 of 1 clozes get no audio',
      );
    },
  );

  it("in a neighbouring episode's recap", () => {
    const source = both();
    source.pack.videos[2]!.subtitles!.cues = [
      cue(0, `Last time, ${PASSAGE}.`),
      cue(30, 'And now?'),
    ];
    const change = {
      inputs: ['subtitles', 'audio'],
      episodes: { previous: 0, next: 1 },
    } as RunSettings;
    const [other, own] = requests(source, change);
    expect(promptText(other!)).toContain(PASSAGE);
    expect(promptText(own!)).toContain('And now?');
    expect(promptText(own!)).not.toContain('doubled');
    expect(files(own!)).toEqual(['audio, 100 s, silent from 9 s to 15 s']);
  });
});

describe('automatic subtitles', () => {
  const cues = [
    cue(1, 'Welcome.'),
    cue(7, 'Sails dabbled'),
    cue(15, 'in the 3rd qtr.'),
    cue(30, 'Bye.'),
  ];
  function transcribed(questions: Question[]) {
    const source = sourceOf(questions);
    delete source.pack.videos[0]!.subtitles;
    return { ...source, transcripts: new Map([['hash-v1', { transcribedBy: 'whisper@1', cues }]]) };
  }

  it('are marked, and only used when subtitles are on', () => {
    const source = transcribed([question({ video: 'v1' })]);
    expect(plan(source, {}).notes.join()).toContain(
      '1 of 1 videos are automatic, transcribed by whisper@1',
    );
    expect(promptText(requests(source, {})[0]!)).toContain('Sails dabbled');
    expect(plan(source, { inputs: ['frames'] }).videos[0]).not.toHaveProperty('transcribedBy');
  });

  it('are marked when the pack brings them, and a cloze cut from them hides no more', () => {
    const lines = ['Welcome.', 'Sales doubled.', 'Bye.'].map((text, at) => ({
      startSeconds: 2 * at,
      endSeconds: 2 * at + 2,
      text,
    }));
    const gap = { startSeconds: 2, endSeconds: 4 };
    const source = sourceOf([cloze({ gap, answer: { kind: 'text', text: 'Sales doubled.' } })]);
    source.pack.videos[0]!.subtitles = { file: 'v1.vtt', cues: lines, transcribedBy: 'whisper' };
    expect(plan(source, {}).notes.join()).toContain('automatic, transcribed by whisper');
    const prompt = promptText(requests(source, {})[0]!);
    expect(prompt).toMatch(/Welcome[^]*Bye/);
    expect(prompt).not.toContain('doubled');
  });

  it('hide a misheard and mistimed passage from a cloze', () => {
    const [withGap, without] = requests(transcribed([cloze(), cloze({ id: 'lost' })]), {}).map(
      promptText,
    );
    expect(withGap).toMatch(/Welcome[^]*Bye/);
    expect(withGap).not.toMatch(/dabbled|qtr/);
    expect(without).not.toContain('Welcome');
  });
});

describe('neighbouring episodes', () => {
  const episodes = { previous: 2, next: 1 };

  it('come in viewing order, each under its heading', () => {
    const parts = requests(sourceOf([question({ video: 'v1' })], { series: SERIES }), {
      episodes,
    })[0]!;
    const outline = parts.map((part) => (part.kind === 'text' ? part.text : part.plan.fingerprint));
    expect(outline.slice(0, -1)).toEqual([
      'For context, the episode 1 before the one that the question is about:',
      'hash-v0',
      'Subtitles:\n[0:01] Line of v0',
      'The episode that the question is about:',
      'hash-v1',
      'Subtitles:\n[0:01] Line of v1',
      'For context, the episode 1 after the one that the question is about:',
      'hash-v2',
      'Subtitles:\n[0:01] Line of v2',
    ]);
  });

  it("count together towards a provider's limit", () => {
    const claude = { provider: 'anthropic', model: 'claude-sonnet-4-5' };
    const source = sourceOf(questionsOn(4, 1));
    expect(
      brokenLimit(plan(source, { episodes: { previous: 1, next: 0 } }, claude)),
    ).toBeUndefined();
    expect(brokenLimit(plan(source, { episodes }, claude))).toContain('at most 100 images');
  });

  it('are not left out in silence when one does not open', () => {
    const source = sourceOf(questionsOn(4, 1));
    source.probes.set('v0', { kind: 'undecodable', reason: 'The file is empty.' });
    const run = plan(source, { episodes });
    expect(videoObstacle(run, 'v2')).toBe(
      'The neighbouring episode "v0" is needed too. The file is empty.',
    );
    expect(videoObstacle(run, 'v3')).toBeUndefined();
  });
});

it('a file that no request could hold is refused before the start', () => {
  const source = sourceOf(questionsOn(1, 1));
  source.pack.videos[0]!.file = {
    kind: 'found',
    path: 'v0',
    location: { source: 'v0', size: 90e6 },
  };
  const run = plan(source, { inputs: ['video'] }, { provider: 'gemini' });
  expect(brokenLimit(run, source.pack)).toContain('"v0": The file is too large');
});

it('each rotation moves the options, and keeps the same text right', () => {
  const source = sourceOf([question({ options: ['a', 'b', 'c'] })]);
  const shown = [0, 1, 2, 3].map((rotation) => plan(source, { rotation }).questions[0]!);
  expect(shown.map(({ options }) => options.join(''))).toEqual(['abc', 'bca', 'cab', 'abc']);
  expect(shown.map(({ answer }) => answer.kind === 'options' && answer.indices)).toEqual([
    [1],
    [0],
    [2],
    [1],
  ]);
});
