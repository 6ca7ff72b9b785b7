import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { expect, onTestFinished, test } from 'vitest';
import { parseShallowJson } from '../../../src/formats/json';
import { bytesWithin, inUnits, LIMITS, type LimitName } from '../../../src/formats/limits';
import { findFiles } from '../../../src/hosts/node/find-files';
import { inputFileFromBlob } from '../../../src/pack/files';
import { openLocation } from '../../../src/pack/open-location';
import { readSubtitles } from '../../../src/pack/subtitles/read-subtitles';
import { bytesOf, packOf, problemsOf, workbookOf, zipOf } from '../../support/pack-files';
import { readPack } from '../../support/read-pack';

const MB = 2 ** 20;
const TABLE = 'video,question,answer\nv,Who?,Ann\n';
const ROWS = [
  ['video', 'question', 'answer'],
  ['v', 'Who?', 'Ann'],
];

const unread = (path: string, size: number) => ({
  path,
  size,
  modifiedMs: 0,
  read: () => Promise.reject(new Error('It was read.')),
});

/** The zip with another unpacked size in its directory's first entry. */
function declaring(zip: Uint8Array, size: number) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return bytes;
}

const PLAIN = { zip64: false, dataDescriptor: true };

const refusal = async (files: Parameters<typeof packOf>[0]) =>
  problemsOf(await packOf(files)).join('\n');

test('a file past its limit is refused unread, and the others are kept', async () => {
  const pack = await readPack([
    inputFileFromBlob('good.csv', new Blob([TABLE])),
    unread('huge.csv', 257 * MB),
    unread('v.srt', 65 * MB),
  ]);
  expect(pack.questions).toHaveLength(1);
  expect(problemsOf(pack)).toEqual([
    'error huge.csv: This file could not be read: it has more than 256 MB, the limit for a table. Split it into several tables, or leave out columns that are not needed.',
    expect.stringMatching(/^error v.srt: .* 64 MB, the limit for subtitles\. Check/),
  ]);
  await expect(bytesWithin('textBytes', 'p.jsonl', { size: 501 * MB } as Blob)).rejects.toThrow(
    /^p.jsonl could not be read: it has more than 500 MB/,
  );
});

test('tables that are too much only together are refused before any is read', async () => {
  const pack = await readPack([1, 2, 3, 4, 5].map((n) => unread(`pack/${n}.csv`, 250 * MB)));
  expect(problemsOf(pack)).toEqual([
    expect.stringMatching(/^error pack: .* 1 GB, the limit for a pack’s tables/),
  ]);
});

test.each([
  [
    'rows',
    { 'q.csv': `video,question,answer\n${'\n'.repeat(2 ** 20)}v,a,b` },
    /q.csv: .*1,048,576 rows/,
  ],
  [
    'columns',
    { 'q.csv': `question,answer,${Array.from({ length: 2000 }, (_, at) => `c${at}`)}\na,b` },
    /q.csv: .*2,000 columns/,
  ],
  [
    'nesting in a table',
    { 'q.json': `[{"question":${'['.repeat(1e5)}${']'.repeat(1e5)}}]` },
    /q.json: .*100 levels of nesting/,
  ],
  [
    'nesting in pack.json',
    { 'pack.json': '{"title":'.repeat(200) },
    /pack.json: .*100 levels of nesting/,
  ],
  ['folders', { [`${'in/'.repeat(33)}q.csv`]: TABLE }, /q.csv: .*32 levels of folders/],
])('too many %s', async (_, files, message) => {
  expect(await refusal(files)).toMatch(message);
});

test('lines that were cut short do not add up to deep nesting', async () => {
  const row = (question) => `${JSON.stringify({ video: 'v', question, answer: 'Ann' })}\n`;
  const cut = '{"video":"v","options":["a",\n'.repeat(60);
  const pack = await packOf({ 'q.jsonl': `${row('Who?')}Starting\n${cut}${row('Who else?')}` });
  expect(pack.questions.map(({ text }) => text)).toEqual(['Who?', 'Who else?']);
});

test('a string with millions of escapes is read', () => {
  const text = '\n'.repeat(5e6);
  expect(parseShallowJson(JSON.stringify([text]))[0] === text).toBe(true);
});

/** For this test only, since passing the real limit takes seconds. */
function lower(name: LimitName, most: number) {
  const real = LIMITS[name].most;
  LIMITS[name].most = most;
  onTestFinished(() => void (LIMITS[name].most = real));
}

test('files are counted loose, on disk, and through the zips inside a zip', async () => {
  lower('packFiles', 3);
  const tables = { 'q.csv': TABLE, 'a.jpg': '', 'b.jpg': '' };
  expect(await refusal({ ...tables, '.git/c.jpg': '', 'node_modules/d.json': '' })).toBe('');
  expect(await refusal({ ...tables, 'c.jpg': '' })).toMatch(/more than 3 files/);
  const inner = await zipOf(tables);
  expect(await refusal({ 'p.zip': inner })).toBe('');
  expect(await refusal({ 'p.zip': await zipOf({ 'in.zip': inner }, { level: 0 }) })).toMatch(
    /^error p.zip: This zip was not opened: it has more than 3 files/,
  );
  await expect(findFiles([join(import.meta.dirname, '../../fixtures/media')])).rejects.toThrow(
    /media cannot be read: it has more than 3 files/,
  );
});

test('a workbook has only so many parts', async () => {
  lower('workbookParts', 2);
  expect(await refusal({ 'q.xlsx': workbookOf({ S: ROWS }) })).toMatch(/q.xlsx: .*2 parts/);
});

test('subtitles have only so many cues', async () => {
  lower('cues', 2);
  const cues = (count: number) => bytesOf('00:01.000 --> 00:02.000\nHello.\n\n'.repeat(count));
  await expect(readSubtitles('v.srt', cues(2))).resolves.toMatchObject({ problems: [] });
  const pack = await packOf({ 'q.csv': TABLE, 'v.srt': cues(3) });
  expect(pack.questions).toHaveLength(1);
  expect(problemsOf(pack)).toEqual([expect.stringMatching(/^error v.srt: .*more than 2 cues/)]);
});

test('a portrait that is too large is left out unread, and its character is kept', async () => {
  const characters = ['Ann', 'Bob'].map((name) => ({ name, portrait: `${name}.jpg` }));
  const manifest = JSON.stringify({ series: [{ title: 'S', episodes: ['v'], characters }] });
  const pack = await readPack([
    inputFileFromBlob('q.csv', new Blob([TABLE])),
    inputFileFromBlob('pack.json', new Blob([manifest])),
    unread('Ann.jpg', 64 * MB),
    unread('Bob.jpg', 64 * MB + 1),
  ]);
  const sizes = pack.series[0].characters.map(({ portrait }) => portrait?.size);
  expect(sizes).toEqual([64 * MB, undefined]);
  expect(problemsOf(pack)).toEqual([
    expect.stringMatching(/^warning pack.json.* of Bob is left out: .*64 MB/),
  ]);
});

test('the empty range that a spreadsheet saves around a table passes no limit', async () => {
  lower('tableRows', 4);
  lower('tableCells', 60);
  const padded = (cells: string[]) => `${cells}${','.repeat(50)}\r\n`;
  const stray = [...ROWS[1], ...Array(50), ' '];
  const tables = {
    'q.csv': [...ROWS, [], []].map(padded).join(''),
    'q.xlsx': workbookOf({ S: [ROWS[0], stray] }),
  };
  for (const [name, content] of Object.entries(tables)) {
    const pack = await packOf({ [name]: content });
    expect([pack.questions.map(({ text }) => text), problemsOf(pack)]).toEqual([['Who?'], []]);
  }
  expect(await refusal({ 'q.csv': `${tables['q.csv']}v,Why?,So` })).toMatch(/more than 4 rows/);
});

test('brackets inside a text are not nesting', async () => {
  const row = { video: 'v', question: `\\"${'['.repeat(500)}`, answer: 'Ann' };
  expect((await packOf({ 'q.json': JSON.stringify([row]) })).questions[0].text).toBe(row.question);
});

test('a zip is judged by the sizes that it declares, before anything is unpacked', async () => {
  const [table, film] = await Promise.all([
    zipOf({ 'q.csv': TABLE }, PLAIN),
    zipOf({ 'v.mp4': 'film'.repeat(99) }, PLAIN),
  ]);
  expect(await refusal({ 'p.zip': declaring(table, 200 * MB) })).toMatch(
    /p.zip\/q.csv: .*200 MB, .* 200 times the packed size/,
  );
  const large = declaring(film, 2000 * MB);
  expect(await refusal({ 'p.zip': large })).toMatch(/^warning p.zip: Subtitle tracks .*them\.$/);
  const three = await zipOf({ 'a.zip': large, 'b.zip': large, 'c.zip': large }, { level: 0 });
  expect(await refusal({ 'p.zip': three })).toMatch(
    /^error p.zip: .*5.9 GB, and past 4 GB the limit is 20 times/,
  );
});

test('an entry that holds more than it declares is not unpacked to its end', async () => {
  const lying = async (name: string) =>
    declaring(await zipOf({ [name]: TABLE.repeat(1e4) }, PLAIN), 40);
  expect(await refusal({ 'p.zip': await lying('q.csv') })).toMatch(/q.csv: .*its zip is damaged/);
  const film = await lying('v.mp4');
  const [{ file }] = (await packOf({ 'p.zip': film })).videos;
  await expect(openLocation(file.location, new Blob([film]))).rejects.toThrow(/the zip is damaged/);
  expect(await refusal({ 'q.xlsx': await lying('xl/workbook.xml') })).toMatch(
    /q.xlsx: .*it is damaged/,
  );
});

test('zips nest three deep', async () => {
  const nested = async (depth: number): Promise<Uint8Array> =>
    zipOf(depth > 1 ? { 'in.zip': await nested(depth - 1) } : { 'q.csv': TABLE }, { level: 0 });
  expect(await refusal({ 'p.zip': await nested(3) })).toBe('');
  expect(await refusal({ 'p.zip': await nested(4) })).toMatch(/p.zip: .*3 levels of zips.*Unzip/);
});

test('a small workbook cannot stand for a huge table', async () => {
  const part = await zipOf({ 'xl/worksheets/sheet1.xml': '<a/>' }, PLAIN);
  expect(await refusal({ 'q.xlsx': declaring(part, 600 * MB) })).toMatch(
    /500 MB, the limit for an unpacked table/,
  );
  expect(await refusal({ 'q.xlsx': declaring(part, 200 * MB) })).toMatch(
    /200 times the packed size/,
  );

  const repeated =
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/>';
  expect(await refusal({ 'q.ods': await zipOf({ 'content.xml': repeated }) })).toMatch(
    /30,000,000 cells/,
  );
});

test.each(['ods', 'xls', 'xlsx'] as const)(
  'an ordinary %s workbook is within them',
  async (bookType) => {
    const book = utils.book_new(utils.aoa_to_sheet(ROWS), 'S');
    const bytes = new Uint8Array(write(book, { type: 'array', bookType, compression: true }));
    expect((await packOf({ [`q.${bookType}`]: bytes })).questions).toMatchObject([
      { text: 'Who?' },
    ]);
  },
);

test('a Parquet page that declares more than the limit is not unpacked', async () => {
  const bytes = readFileSync(
    new URL('../../fixtures/tables/video-mme.zstd.parquet', import.meta.url),
  );
  // The first page's header follows "PAR1": its type, and then its unpacked size as a zigzag number.
  const size = [0x80, 0x80, 0x80, 0x80, 0x08];
  const end = bytes.findIndex((byte, at) => at >= 7 && byte < 0x80) + 1;
  const rest = bytes.subarray(end);
  const lying = Buffer.concat([bytes.subarray(0, 7), Buffer.from(size), rest]);
  expect(await refusal({ 'q.parquet': lying })).toMatch(/500 MB, the limit for an unpacked table/);
});

test('docs/reference/limits.md states every limit', () => {
  const page = readFileSync(new URL('../../../docs/reference/limits.md', import.meta.url), 'utf8');
  for (const { most, unit } of Object.values(LIMITS)) expect(page).toContain(inUnits(most, unit));
});
