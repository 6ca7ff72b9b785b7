import { isClosed } from '../../pack/question';
import type { GeneratedQuestion, TwinWorlds, World } from '../types';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const wording = ({ episode, type, text, options, level, needs }: GeneratedQuestion): unknown[] => [
  episode,
  type,
  text,
  options,
  level,
  needs,
];

const MOST_FROM_A_POOL: Record<number, number> = { 4: 2, 5: 4 };

/**
 * Drops each closed question that does not make a true pair with its namesake in the other world,
 * and those that their pool has no room for.
 */
export function pairUp([first, second]: TwinWorlds): TwinWorlds {
  const wordsDifferAt = first.episodes.findIndex(
    ({ cues }, at) => !same(cues, second.episodes[at]?.cues),
  );
  const twins = new Map(second.questions.map((question) => [question.key, question]));
  const [paired, gists, counts] = [new Set<string>(), new Set<string>(), new Map<string, number>()];
  for (const question of first.questions) {
    const { needs, episode, key, answer, level, pool } = question;
    const twin = twins.get(key);
    if (!twin || !same(wording(question), wording(twin)) || same(answer, twin.answer)) continue;
    const wordsDiffer = wordsDifferAt >= 0 && wordsDifferAt <= episode;
    if (wordsDiffer && needs !== 'words' && needs !== 'both') continue;
    if (pool) {
      const own = [pool, twin.pool!].map(({ gist }, side) => `${side} ${pool.name} ${gist}`);
      const count = counts.get(pool.name) ?? 0;
      if (count >= MOST_FROM_A_POOL[level]! || own.some((gist) => gists.has(gist))) continue;
      counts.set(pool.name, count + 1);
      for (const gist of own) gists.add(gist);
    }
    paired.add(key);
  }
  const keep = (world: World): World => ({
    ...world,
    questions: world.questions.filter(({ type, key }) => !isClosed(type) || paired.has(key)),
  });
  return [keep(first), keep(second)];
}
