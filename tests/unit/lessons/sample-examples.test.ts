import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { briefestClue } from '../../../src/lessons/frame-coverage';
import { examplesOf, FIRST_TOPICS, TOPICS } from '../../../src/lessons/tour/topics';
import { packOf } from '../../support/pack-files';

const FOLDER = join(import.meta.dirname, '../../../public/sample');
const names = readdirSync(FOLDER).filter((name) => name.includes('.'));
const pack = await packOf(
  Object.fromEntries(names.map((name) => [name, readFileSync(join(FOLDER, name))])),
);

test('the sample gives every stop of the tour an example, with evidence and an explanation', () => {
  const lacking = TOPICS.filter((topic) => {
    const [first] = examplesOf(pack.questions, topic);
    return !first?.evidence.length || !first.tags.explanation;
  });
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test('the first questions never go back an episode, and open on the clue that frames miss', () => {
  const first = FIRST_TOPICS.map((topic) => examplesOf(pack.questions, topic)[0]!);
  const { episodes } = pack.series.find((series) => series.episodes.includes(first[0]!.video))!;
  const places = first.map(({ video }) => episodes.indexOf(video)).filter((at) => at >= 0);
  expect(places).toEqual(places.toSorted());
  expect(new Set(places).size).toBe(episodes.length);
  expect(briefestClue(pack.questions)).toBe(first[0]);
});
