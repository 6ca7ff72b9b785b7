import { oncePerText } from './memoise';

/** A name without its case, spacing and punctuation: `Gap start (s)` equals `gap_start_s`. */
export const nameKey: (name: string) => string = oncePerText((name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, ''),
);

/** The keys of some names, which are written with spaces between them. */
export const nameKeys = (names: string): string[] => names.split(' ').map(nameKey);

/** Every joining of a first part with a second, such as `gt_answer`, in the order of one of the two lists. */
export const joinedKeys = (
  firsts: string,
  seconds: string,
  by: 'first' | 'second' = 'first',
): string[] =>
  by === 'first'
    ? nameKeys(firsts).flatMap((first) => nameKeys(seconds).map((second) => first + second))
    : nameKeys(seconds).flatMap((second) => nameKeys(firsts).map((first) => first + second));

/** Looks a standard name up by itself or by any of its other spellings. */
export function nameLookup<Name extends string>(
  spellings: Record<Name, string[]>,
): (written: string) => Name | undefined {
  const names = new Map<string, Name>();
  for (const name of Object.keys(spellings) as Name[]) {
    for (const spelling of [name, ...spellings[name]]) names.set(nameKey(spelling), name);
  }
  return (written) => names.get(nameKey(written));
}
