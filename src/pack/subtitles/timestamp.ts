const TIMESTAMP = /^(?:(\d{1,9}):)?(\d{1,9}):(\d{1,2})(?:[.,](\d+))?$/;

/** Seconds from `1:02:03,450` or `02:03.45`. Some writers put a third colon before the fraction. */
export function parseTimestamp(written: string): number | undefined {
  const match = TIMESTAMP.exec(written.trim().replace(/^(\d+:\d+:\d+):/, '$1.'));
  if (!match) return undefined;
  const [, hours = '0', minutes, seconds, fraction = '0'] = match;
  // Joined as text, so that 1.234 is not 1.2339999.
  return Number(`${Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)}.${fraction}`);
}
