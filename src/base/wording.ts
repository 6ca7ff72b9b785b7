const GROUPED = new Intl.NumberFormat('en');

export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${GROUPED.format(count)} ${count === 1 ? noun : plural}`;

/** `a, b and c`. */
export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a kite`, `an apple`. */
export const withArticle = (noun: string): string =>
  `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** `maxTokens` as `max-tokens` or `max_tokens`. */
export const inWords = (name: string, joint: string): string =>
  name.replace(/[A-Z]/g, (letter) => joint + letter.toLowerCase());

export function fileSize(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}
