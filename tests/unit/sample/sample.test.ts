import { readdirSync, readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { describe, expect, test } from 'vitest';
import { textFiles } from '../../../scripts/sample/pack-files';
import { QUESTIONS } from '../../../scripts/sample/questions';
import * as story from '../../../scripts/sample/story';
import { inputFileFromBlob } from '../../../src/pack/files';
import { readPack } from '../../../src/pack/read-pack';
import { DIMENSIONS } from '../../../src/pack/taxonomy';

const url = (path: string) => new URL(`../../../public/${path}`, import.meta.url);
const readText = (path: string) => readFileSync(url(path), 'utf8').replaceAll('\r\n', '\n');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const names: string[] = JSON.parse(readText('sample-files.json'));
const pack = await readPack(
  names.map((name) => inputFileFromBlob(name, new Blob([readFileSync(url(`sample/${name}`))]))),
);
const ofType = (type: string) => pack.questions.filter((question) => question.type === type);

test.each(Object.entries(textFiles()))('%s is what the script writes', (path, text) => {
  expect(readText(path)).toBe(text);
});

test('the list names every file of the sample', () => {
  const present = readdirSync(url('sample')).filter((name) => !name.startsWith('.'));
  expect(names).toEqual(present.sort());
});

test('the video is small, in VP9, and as long as the story', async () => {
  const bytes = readFileSync(url(`sample/${story.VIDEO_FILE}`));
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  expect(bytes.length).toBeLessThan(2e6);
  expect(await (await input.getPrimaryVideoTrack())!.getCodec()).toBe('vp9');
  expect(await input.computeDuration()).toBeCloseTo(story.DURATION_SECONDS, 1);
});

test('the charts agree with each other', () => {
  const total = story.birdsIn(story.SURVEY_YEAR);
  expect(sum(story.PLACES.map(({ birds }) => birds))).toBe(total);
  expect(sum(story.NIGHTS.map(([, birds]) => birds))).toBe(total);
  expect(sum(Object.values(story.LAMP_PERCENT))).toBe(100);
  // The narration says that one place brought down more than all the others.
  expect(story.RANKED_PLACES[0].birds).toBeGreaterThan(total / 2);
});

describe('read as a pack', () => {
  test('it has no problems, and its video has the narration', () => {
    expect(pack.problems).toEqual([]);
    expect(pack.videos).toMatchObject([
      { file: { kind: 'found' }, subtitles: { cues: Object.values(story.NARRATION) } },
    ]);
    expect(pack.series).toMatchObject([{ episodes: [story.VIDEO_FILE] }]);
  });

  test("it covers the six types and DVBench's dimensions, with no split", () => {
    const distinct = (key: string) => [...new Set(pack.questions.map((row) => row[key]))];
    expect(distinct('type')).toHaveLength(6);
    expect(distinct('dimension')).toEqual(DIMENSIONS.dvbench);
    expect(distinct('split')).toEqual([undefined]);
  });

  test.each(QUESTIONS)('$id keeps its answer and evidence', ({ id, type, right, evidence }) => {
    const { answer, options, ...read } = pack.questions.find((question) => question.id === id)!;
    const texts = answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => options[at]);
    expect(texts.toSorted()).toEqual(right.toSorted());
    expect(read).toMatchObject({ type, evidence });
  });
});

describe('guessing does no better than chance', () => {
  test.each(['choice', 'truefalse'])('each letter of a %s is right equally often', (type) => {
    const questions = ofType(type);
    const counts = questions[0].options.map(
      (_, index) => questions.filter(({ answer }) => answer.indices[0] === index).length,
    );
    expect(new Set(counts).size).toBe(1);
  });

  test.each([
    ['longest', Math.max],
    ['shortest', Math.min],
  ])('picking the %s option', (_, extreme) => {
    const chances = ofType('choice').map(({ options, answer }) => {
      const length = extreme(...options.map((option) => option.length));
      const picked = options.filter((option) => option.length === length);
      return picked.includes(options[answer.indices[0]]) ? 1 / picked.length : 0;
    });
    expect(sum(chances) / chances.length).toBeLessThanOrEqual(1 / 4);
  });
});
