export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** `1 video`, `1,200 videos`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function fileSize(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** `a, b and c`. */
export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
