import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adding, lessonItem, moving, noting, removing } from '../../../src/lessons/lesson';
import type { Lesson } from '../../../src/lessons/lesson';
import { readLessonFiles, writeLessonFile } from '../../../src/lessons/lesson-file';
import { lessonCode, readLessonCode } from '../../../src/lessons/lesson-link';
import { lessonText } from '../../../src/lessons/lesson-text';
import { packOf, zipOf } from '../../support/pack-files';
import { videoLasting } from '../../support/report-cases';

async function sourceOf(packId: string, line: string) {
  const series = [{ title: packId, episodes: ['ep1', 'ep2'], characters: [{ name: 'Ada' }] }];
  const pack = await packOf({
    'q.csv':
      'id,video,question,A,B,answer,evidence\na,ep2,Who?,Ann,Bo,B,ep1 1-2\nb,ep1,Why?,X,Y,A,',
    'pack.json': JSON.stringify({ title: packId, licence: `${packId} licence`, series }),
    'ep1.mp4': '1',
    'ep2.mp4': '2',
    'ep1.srt': `1\n00:00:01,000 --> 00:00:02,000\n${line}\n`,
  });
  const probe = (id: string) => ({ kind: 'ok', info: videoLasting(packId + id, 8).info! }) as const;
  return { packId, pack, probes: new Map(pack.videos.map(({ id }) => [id, probe(id)])) };
}

const sample = await sourceOf('sample-1', 'Hello');
const own = await sourceOf('own', '你好');
const [fromSample, fromOwn] = [sample, own].map((each) =>
  lessonItem(each, each.pack.questions[0]!),
);
const LESSON: Lesson = { title: 'Clues', items: [fromSample!, fromOwn!] };
const openSample = async () => sample;

describe('a lesson', () => {
  test('knows the video of a question and of its evidence by their content', () => {
    expect(fromOwn!.fingerprints).toEqual({
      'ep2.mp4': 'hash-ownep2.mp4',
      'ep1.mp4': 'hash-ownep1.mp4',
    });
  });

  test('tells apart two packs’ questions with one id, and takes none twice', () => {
    expect(adding(fromOwn!)(LESSON)).toEqual({});
    expect(removing(fromOwn!)(LESSON).items).toEqual([fromSample]);
    expect(noting(fromOwn!, 'Look')(LESSON).items!.map(({ note }) => note)).toEqual(['', 'Look']);
    expect(moving(fromOwn!, -1)(LESSON).items).toEqual([fromOwn, fromSample]);
    expect([moving(fromOwn!, 1)(LESSON), moving(fromSample!, -1)(LESSON)]).toEqual([{}, {}]);
  });
});

describe('a link', () => {
  test('carries any title and note, in characters that need no escaping', async () => {
    const text = fc.string({ unit: 'grapheme' });
    const property = fc.asyncProperty(text, text, async (title, note) => {
      const lesson = { title, items: LESSON.items.map((item) => ({ ...item, note })) };
      const code = await lessonCode(lesson, 'sample-1');
      expect(code).toMatch(/^[\w-]+$/);
      expect(await readLessonCode(code, openSample)).toEqual({ lesson, lost: 0 });
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('survives a line break and a full stop, and is refused when cut or mistyped', async () => {
    const code = await lessonCode(LESSON, 'sample-1');
    const wrapped = `${code.slice(0, 70)}\r\n${code.slice(70)}).`;
    expect((await readLessonCode(wrapped, openSample)).lesson).toEqual(LESSON);
    const mistyped = code.slice(0, 200) + (code[200] === 'x' ? 'y' : 'x') + code.slice(201);
    for (const damaged of ['', code.slice(0, -2), code.slice(0, 100), mistyped]) {
      await expect(readLessonCode(damaged, openSample)).rejects.toThrow('cut short or damaged');
    }
  });

  test('counts the questions that a later sample lacks, and fetches it only if it must', async () => {
    const later = async () => ({ ...sample, pack: { ...sample.pack, questions: [] } });
    const read = await readLessonCode(await lessonCode(LESSON, 'sample-1'), later);
    expect(read).toEqual({ lesson: { ...LESSON, items: [fromOwn] }, lost: 1 });
    const whole = await lessonCode(LESSON, 'another');
    const never = () => Promise.reject(new Error('Fetched'));
    expect((await readLessonCode(whole, never)).lesson).toEqual(LESSON);
  });

  test('is refused when it unpacks to far more than a lesson', async () => {
    const code = await lessonCode({ title: ' '.repeat(5 * 2 ** 20), items: [] }, '');
    await expect(readLessonCode(code, openSample)).rejects.toThrow('more than a link can');
  });
});

describe('a file', () => {
  const read = (path: string, content: BlobPart) =>
    readLessonFiles([{ path, file: new Blob([content]) }]);

  test('holds the lesson and a sound pack, even of videos that share a name', async () => {
    const videos = [sample, own].flatMap(({ pack }) =>
      pack.videos.map((video) => ({ pack, video, blob: new Blob([pack.title, video.id]) })),
    );
    const zip = await writeLessonFile(LESSON, videos);
    expect(await read('a.lesson.zip', zip)).toEqual({ lesson: LESSON, carriesVideos: true });

    const pack = await packOf({ 'a.lesson.zip': new Uint8Array(await zip.arrayBuffer()) });
    const firstLine = (id: string) =>
      pack.videos.find((v) => v.id === id)!.subtitles?.cues[0]!.text;
    expect(pack.series.map(({ title, episodes }) => [title, ...episodes.map(firstLine)])).toEqual([
      ['sample-1', 'Hello', undefined],
      ['own', '你好', undefined],
    ]);
    expect(pack.licence).toBe('sample-1 licence; own licence');
    expect(pack.problems).toEqual([]);
  });

  test('reads the same unpacked, or zipped again by another program', async () => {
    const text = `\ufeff${lessonText(LESSON, 2).replaceAll('\n', '\r\n')}`;
    const rezipped = await zipOf({
      'Clues/lesson.throughline': text,
      '__MACOSX/Clues/lesson.throughline': 'junk',
    });
    const expected = { lesson: LESSON, carriesVideos: false };
    expect(await read('Clues/lesson.throughline', text)).toEqual(expected);
    expect(await read('Clues.ZIP', rezipped)).toEqual(expected);
  });

  const edited = (from: string, to: string) => lessonText(LESSON).replace(from, to);
  test.each([
    [edited('"format":1', '"format":2'), 'has format 2, and this Throughline reads up to 1'],
    [edited('"indices":[1]', '"indices":[7]'), 'question 1: question: its answer is not among'],
    [edited('"id":"own"', '"id":"own","url":"file:///x"'), 'question 2: pack.url'],
    [edited('throughline-lesson', 'throughline-run'), 'Clues is not a lesson'],
    [lessonText(LESSON).slice(0, 99), 'Clues is cut short'],
  ])('names what is wrong: %#', async (text, message) => {
    await expect(read('Clues/lesson.throughline', text)).rejects.toThrow(message);
  });

  test('says where other files belong', async () => {
    await expect(read('quiz.csv', 'a,b')).rejects.toThrow(/quiz.csv holds no lesson.*Packs/);
  });
});
