export interface FoundCode {
  code: string;
  /** Where it starts, counted from 1. */
  line: number;
}

/** From its start to its end, the next start or any character that no code holds; or an end alone. */
const CODE =
  /[Tt][Ll]\d+-(?:(?![Tt][Ll]\d+-)[\dA-Za-z-])*?(?:(?<=-\w{6}-\w+)-[Ee][Nn][Dd]|(?=[Tt][Ll]\d+-|[^\dA-Za-z-]|$))|-END/g;

/** Every code in a text, whole or not, however mail has wrapped and quoted it. */
export function findCodes(text: string): FoundCode[] {
  const lines = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\s>\p{Cf}]|=$/gu, '').replace(/\p{Pd}/gu, '-'));
  let [line, passed] = [0, 0];
  return [...lines.join('').matchAll(CODE)].map(({ 0: code, index }) => {
    while (passed <= index) passed += lines[line++]!.length;
    return { code, line };
  });
}
