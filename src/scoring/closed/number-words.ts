const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\\b`;
const BELOW_1000 = `(?:(?:${BELOW_100}|a) hundred\\b(?: (?:and )?${BELOW_100})?|${BELOW_100})`;
const BELOW_MILLION = `${BELOW_1000}(?: thousand (?:and )?${BELOW_1000})?`;
const ENGLISH = new RegExp(
  `\\b(?:${BELOW_1000} million (?:and )?${BELOW_MILLION}(?: thousand)?|${BELOW_MILLION})`,
  'gi',
);

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const CHINESE =
  /(?<![\d.])[一二两三四五六七八九十零][零〇一二两三四五六七八九十百千]*(?:万[零一二两三四五六七八九十百千]+)?(?:点[零一二三四五六七八九]+(?![十分刻]))?/g;

/** Writes numbers in digits. A closing "million" or 万 stays, as a scale. */
export function inDigits(text: string): string {
  return text
    .replace(ENGLISH, (words) => String(englishValue(words)))
    .replace(/(?<=\d) point((?: \d\b)+)/g, (_, digits: string) => `.${digits.replaceAll(' ', '')}`)
    .replace(/百分之([\d.零一二三四五六七八九十百点]+)/g, '$1%')
    .replace(CHINESE, chineseDigits)
    .replace(/(?:\b(?:minus|negative) |负)(?=\d)/gi, '-');
}

function englishValue(words: string): number {
  let [thousands, rest] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    if (word === 'million') [thousands, rest] = [rest * 1_000_000, 0];
    else if (word === 'thousand') [thousands, rest] = [thousands + rest * 1000, 0];
    else if (word === 'hundred') rest = (rest || 1) * 100;
    else if (TENS.includes(word)) rest += (TENS.indexOf(word) + 2) * 10;
    else rest += Math.max(0, SMALL.indexOf(word));
  }
  return thousands + rest;
}

function chineseDigits(numeral: string): string {
  const [whole = '', fraction] = numeral.replaceAll('两', '二').replaceAll('〇', '零').split('点');
  const spelled = (text: string): string => [...text].map((c) => HAN_DIGITS.indexOf(c)).join('');
  const hasPlaces = /[十百千万]/.test(whole);
  // 三四 means "three or four", and 一百五 is short for 150: neither is read digit by digit.
  if (
    hasPlaces
      ? /[一二三四五六七八九]{2}|[百千万][一二三四五六七八九]$/.test(whole)
      : whole.length === 2
  )
    return numeral;
  const integer = hasPlaces
    ? whole.split('万').reduce((sum, part) => sum * 10_000 + placeValue(part), 0)
    : spelled(whole);
  return fraction ? `${integer}.${spelled(fraction)}` : String(integer);
}

function placeValue(numeral: string): number {
  let [total, digit] = [0, 0];
  for (const character of numeral) {
    const place = HAN_PLACES[character];
    if (place) [total, digit] = [total + (digit || 1) * place, 0];
    else digit = HAN_DIGITS.indexOf(character);
  }
  return total + digit;
}
