const LONGEST_CHARACTERS = 80;

/** A title as a file's name, without the extension, that every system accepts. */
export function fileStem(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['export'];
  return [...words.join('-')].slice(0, LONGEST_CHARACTERS).join('');
}
