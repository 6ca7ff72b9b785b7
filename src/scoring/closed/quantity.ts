export const NUMBER = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[+-]?\d{1,3}(?!\d))?`;

/** Powers of ten. A lone "m" is left as a unit, since it may be metres. */
const SCALES = new Map(
  Object.entries({
    k: 3,
    thousand: 3,
    千: 3,
    万: 4,
    million: 6,
    mn: 6,
    百万: 6,
    千万: 7,
    亿: 8,
    billion: 9,
    bn: 9,
    b: 9,
    trillion: 12,
    万亿: 12,
  }),
);

/** Each line is one unit under its several names. */
const UNITS = `%,percent,per cent,pct,percentage point,point,pp
$,dollar,usd,us dollar,美元
€,euro,eur,欧元
£,pound,gbp,lb,英镑
¥,yuan,yen,rmb,元,块
km,kilometer,kilometre,公里,千米
m,meter,metre,米
cm,centimeter,centimetre,厘米
mm,millimeter,millimetre,毫米
mi,mile,英里
ft,foot,feet
kg,kilogram,公斤,千克
g,gram,克
t,ton,tonne,吨
s,sec,second,秒
min,minute,分钟
h,hr,hour,小时,个小时
day,天
week,周
month,个月
year,yr,years old,年,岁
°,degree,度
°c,degrees celsius,摄氏度
°f,degrees fahrenheit
x,×,time,倍,次
people,person,人,个人,名,位
个`
  .split('\n')
  .map((line) => line.split(','));

const QUANTITY = new RegExp(
  String.raw`^([+-]?)([$€£¥]?) ?(-?)(${NUMBER})(?:/(\d+))? ?(?:(${[...SCALES.keys()].sort((a, b) => b.length - a.length).join('|')})(?![a-z米克]))? ?(\D*)$`,
  'u',
);

export interface Quantity {
  /** As written, and with its scale word applied. Equal numbers have equal strings. */
  bare: string;
  value: string;
  scale?: string;
  isFraction: boolean;
  /** The first name of a known unit, any other words as they stand, or empty. */
  unit: string;
  knownUnit: boolean;
}

/** One spelling for each number. Digits are kept as text, so long ones lose no precision. */
export function canonicalNumber(written: string, shift = 0): string {
  const [mantissa = '', exponent = '0'] = written.replace(/^-|,/g, '').split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/^0+/, '');
  let length = digits.length;
  while (digits[length - 1] === '0') length -= 1;
  if (!length) return '0';
  const power = Number(exponent) + shift - fraction.length + digits.length - length;
  return `${written.startsWith('-') ? '-' : ''}${digits.slice(0, length)}e${power}`;
}

/** Reads lower-case text that is one number, with any sign, currency, scale and unit. */
export function parseQuantity(text: string): Quantity | undefined {
  const match = QUANTITY.exec(text);
  if (!match || /^\d{3}0'?s$/.test(text)) return undefined;
  const [, sign, currency, lateSign, number, denominator, scale, words] = match;
  const size = denominator ? Number(number!.replaceAll(',', '')) / Number(denominator) : number!;
  if (typeof size === 'number' && !Number.isFinite(size)) return undefined;
  const written = `${sign === '-' || lateSign ? '-' : ''}${size}`;
  const name = currency || words!;
  const known = UNITS.find(
    (names) => names.includes(name) || names.includes(name.replace(/(?<=..)s$/, '')),
  );
  if (currency && words && !known?.includes(words.replace(/s$/, ''))) return undefined;
  return {
    bare: canonicalNumber(written),
    value: canonicalNumber(written, SCALES.get(scale ?? '') ?? 0),
    scale,
    isFraction: Boolean(denominator),
    unit: known?.[0] ?? name,
    knownUnit: Boolean(known),
  };
}
