const WIDE = /[\u2E80-\uD7AF\uF900-\uFAFF\uFF00-\uFF60]|\p{Extended_Pictographic}/u;

/** A generous guess, since the reader's font is unknown. */
export function textWidth(text: string, fontPixels: number): number {
  const ems = (letter: string): number => {
    if (WIDE.test(letter)) return 1.05;
    if (/[A-Zmw%@+−<>]/.test(letter)) return 0.82;
    return /[ijlt.,:;'’() /]/.test(letter) ? 0.37 : 0.63;
  };
  return [...text].reduce((width, letter) => width + ems(letter), 0) * fontPixels;
}

/** Breaks after spaces, slashes and hyphens, and inside a word only when it fills a line. */
export function wrapText(text: string, widthPixels: number, fontPixels: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), fontPixels) <= widthPixels;
  // XML allows no control characters, and no half of a pair.
  const words = text.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').split(/(?<=[ /-])/);
  const lines = [''];
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
