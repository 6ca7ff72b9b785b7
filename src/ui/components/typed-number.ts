/** A number as people type it, or NaN. A comma is read only where it can mean just one thing. */
export function typedNumber(typed: string, whole: boolean): number {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^\$\s*/, '');
  if (/^\d+$/.test(text)) return Number(text);
  if (whole) return /^[1-9]\d{0,2}([, ]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
  if (/^\d*\.\d*$/.test(text)) return Number(text);
  return /^(0?,\d+|\d+,\d{0,2})$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}
