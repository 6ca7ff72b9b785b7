import { expect, test } from 'vitest';
import { openLocation } from '../../../src/pack/open-location';
import { packOf, problemsOf, workbookOf, zipOf } from '../../support/pack-files';
import { readPack } from '../../support/read-pack';

const FILM = 'film '.repeat(999);
const FILES = {
  'show/q.xlsx': workbookOf({
    S: [
      ['video', 'question', 'answer'],
      ['第一集', 'Who?', 'Ann'],
    ],
  }),
  'show\\videos\\第一集.mp4': FILM,
  '__MACOSX/show/._q.xlsx': 'junk',
};
const firstVideo = async ({ videos }, zip) =>
  (await openLocation(videos[0].file.location, new Blob([zip]))).text();
const gbk = (name) => Buffer.from(name.replace('第一集', '\xb5\xda\xd2\xbb\xbc\xaf'), 'latin1');

test.each([
  ['stored', { level: 0 }],
  ['deflated', {}],
  ['Zip64', { zip64: true }],
  ['unmarked UTF-8', { useUnicodeFileNames: false }],
  ['Chinese Windows', { useUnicodeFileNames: false, encodeText: gbk }],
])('a %s zip is a pack whose video opens', async (_, options) => {
  const zip = await zipOf(FILES, options);
  const pack = await packOf({ 'p.zip': zip });
  expect(pack).toMatchObject({
    title: 'show',
    questions: [{ video: 'p.zip/show/videos/第一集.mp4' }],
    problems: [],
  });
  expect(await firstVideo(pack, zip)).toBe(FILM);
});

test('a zip in one part is read, though its directory counts the parts from 1', async () => {
  const zip = Buffer.from(await zipOf({ '1.mp4': FILM }, { zip64: false }));
  zip.writeUInt16LE(1, zip.indexOf('PK\x01\x02', 0, 'latin1') + 34);
  expect(await firstVideo(await packOf({ 'p.zip': zip }), zip)).toBe(FILM);
});

test('a zip stored in a zip is read, and one packed in a zip is named', async () => {
  const inner = { 'videos.zip': await zipOf({ '1.mp4': FILM }) };
  const outer = await zipOf(inner, { level: 0 });
  expect(await firstVideo(await packOf({ 'p.zip': outer }), outer)).toBe(FILM);
  expect(problemsOf(await packOf({ 'p.zip': await zipOf(inner) }))).toEqual([
    expect.stringMatching(/^error p.zip\/videos.zip: .*Unzip/),
  ]);
});

test('a password, a cut-off download and a changed byte are each named', async () => {
  const files = { 'q.csv': 'video,question,answer\nv,Who?,Ann' };
  const stored = Buffer.from(await zipOf(files, { level: 0 }));
  const changed = Buffer.from(stored);
  changed.write('Bob', changed.indexOf('Ann'));
  for (const [zip, cause] of [
    [await zipOf(files, { password: 'x' }), /password/],
    [stored.subarray(0, 90), /download finished/],
    [changed, /damaged/],
  ]) {
    const pack = await packOf({ 'p.zip': zip });
    expect([pack.questions, problemsOf(pack)]).toEqual([[], [expect.stringMatching(cause)]]);
  }
});

test('a source that has changed or is damaged does not open', async () => {
  const zip = await zipOf({ '1.mp4': FILM });
  const pack = await packOf({ 'p.zip': zip });
  await expect(firstVideo(pack, zip.slice(0, 50))).rejects.toThrow(/has changed/);
  await expect(firstVideo(pack, zip.slice().fill(0xff))).rejects.toThrow(/damaged/);
});

/** Little-endian fields, each given as a value and its width in bytes. */
const record = (...fields) =>
  Buffer.concat(
    fields.map(([value, width]) =>
      Buffer.from(Array.from({ length: width }, (_, at) => Math.floor(value / 256 ** at) % 256)),
    ),
  );

/** A Zip64 file of stored videos that exists only as its headers: every other byte reads as zero. */
function hugeZip(count, videoBytes) {
  const pieces = [];
  const directory = [];
  let offset = 0;
  for (let video = 1; video <= count; video++) {
    const name = Buffer.from(`${video}.mp4`);
    const shared = [
      [45, 2],
      [0, 12],
      [0xffffffff, 4],
      [0xffffffff, 4],
      [name.length, 2],
    ];
    const sizes = [
      [videoBytes, 8],
      [videoBytes, 8],
    ];
    const header = Buffer.concat([
      record([0x04034b50, 4], ...shared, [20, 2]),
      name,
      record([1, 2], [16, 2], ...sizes),
    ]);
    pieces.push([offset, header]);
    directory.push(
      record([0x02014b50, 4], [45, 2], ...shared, [28, 2], [0, 10], [0xffffffff, 4]),
      name,
      record([1, 2], [24, 2], ...sizes, [offset, 8]),
    );
    offset += header.length + videoBytes;
  }
  const listing = Buffer.concat(directory);
  const tail = Buffer.concat([
    listing,
    record(
      [0x06064b50, 4],
      [44, 8],
      [45, 2],
      [45, 2],
      [0, 8],
      [count, 8],
      [count, 8],
      [listing.length, 8],
      [offset, 8],
    ),
    record([0x07064b50, 4], [0, 4], [offset + listing.length, 8], [1, 4]),
    record([0x06054b50, 4], [0, 4], [0xffffffff, 4], [0xffffffff, 4], [0xffffffff, 4], [0, 2]),
  ]);
  pieces.push([offset, tail]);

  const file = {
    path: 'videos.zip',
    size: offset + tail.length,
    modifiedMs: 0,
    bytesRead: 0,
    async read(start, end) {
      file.bytesRead += end - start;
      const bytes = new Uint8Array(end - start);
      for (const [at, piece] of pieces.filter(
        ([at, piece]) => at < end && at + piece.length > start,
      )) {
        bytes.set(piece.subarray(Math.max(0, start - at), end - at), Math.max(0, at - start));
      }
      return bytes;
    },
  };
  return file;
}

test('a 45 GB zip is listed from under a megabyte of it', async () => {
  const zip = hugeZip(9, 5e9);
  const pack = await readPack([zip]);
  expect([pack.videos.length, pack.problems]).toEqual([9, []]);
  expect(pack.videos[8].file.location).toEqual({
    source: 'videos.zip',
    size: 5e9,
    zipEntry: {
      name: '9.mp4',
      dataOffset: 8 * 5e9 + 9 * 55,
      compressedSize: 5e9,
      method: 'stored',
    },
  });
  expect(zip.bytesRead).toBeLessThan(1e6);
});
