import { expect, test } from 'vitest';
import { repliesOf } from '../../../src/ui/wording';

test('a model has trials, and only people are participants', () => {
  expect(repliesOf({ kind: 'model' }, 3)).toBe('3 trials');
  expect(repliesOf({ kind: 'people' }, 3)).toBe('3 participants');
});
