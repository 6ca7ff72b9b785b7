/** Blanks the Markdown fence around a file copied from a chat, keeping every line's number. */
export const withoutFence = (text: string): string =>
  /^\s*```/.test(text) ? text.replace(/```\w*/, '').replace(/```\s*$/, '') : text;
