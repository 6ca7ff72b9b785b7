import { expect, it } from 'vitest';
import { questionGist } from '../../../src/ui/components/question-gist';
import { typedNumber } from '../../../src/ui/components/typed-number';

it.each([
  ['0.5', 0.5, NaN],
  ['0,50', 0.5, NaN],
  ['0,125', 0.125, NaN],
  ['1,000', NaN, 1000],
  [' $１２ ', 12, 12],
  ['1-2', NaN, NaN],
  ['1e3', NaN, NaN],
  ['.', NaN, NaN],
  ['', NaN, NaN],
])('reads %j as %d, or as %d where it must be whole', (text, decimal, whole) => {
  expect([typedNumber(text, false), typedNumber(text, true)]).toEqual([decimal, whole]);
});

it('shows the words around the gap of a cloze that is a whole subtitle file', () => {
  const lines = [
    'It rose',
    '[Insert subtitle here]',
    '[Insert subtitle here]',
    ...Array(30).fill('and fell'),
  ];
  const text = lines
    .map((line, at) => `${at + 1}\n00:00:01,000 --> 00:00:02,000\n${line}`)
    .join('\n\n');
  expect(questionGist(text)).toMatch(/^…It rose \[Insert subtitle here\] (and fell ){10}…$/);
});
