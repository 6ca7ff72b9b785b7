import { oncePerText } from './memoise';

/** A name without its case, spacing and punctuation: `Gap start (s)` equals `gap_start_s`. */
export const nameKey: (name: string) => string = oncePerText((name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, ''),
);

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
