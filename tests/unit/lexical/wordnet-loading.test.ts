import { expect, it, vi } from 'vitest';
import { scoreLexical } from '../../../src/scoring/lexical/score-lexical';

vi.mock('../../../src/scoring/lexical/wordnet-3.0.json', () => {
  throw new Error('offline');
});

it('needs no WordNet for Chinese or for empty answers', async () => {
  const { scores } = await scoreLexical([
    { candidate: '是', reference: '是' },
    { candidate: '', reference: 'Sales rose.' },
  ]);
  expect(scores.map(({ meteor }) => meteor)).toEqual([0.5, 0]);
});

it('refuses to score English without WordNet, since the score would be too low', async () => {
  await expect(scoreLexical([{ candidate: 'car', reference: 'auto' }])).rejects.toThrow(
    /WordNet dictionary .* could not be loaded/,
  );
});
