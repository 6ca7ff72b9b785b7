import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { piecesBetween, removeVideo, videoIndex } from '../../../src/authoring/annotation';
import { applyChanges, patch, put, remove } from '../../../src/authoring/changes';
import { remembered, travelled } from '../../../src/authoring/history';
import { aboutOf, inOrder } from '../../../src/authoring/project';
import { readProjectFile, writeProjectFile } from '../../../src/authoring/project-file';
import { bytesOf, packOf } from '../../support/pack-files';
import { changed, emptyProject, item, stamp, video, withPack } from './support';

test('any edits can be undone and redone', () => {
  const id = fc.constantFrom('a', 'b');
  const change = fc.oneof(
    id.map((each) => item({ id: each })),
    fc.tuple(id, fc.string()).map(([each, text]) => patch('items', each, { text })),
    id.map((each) => remove('items', each)),
  );
  const steps = fc.array(fc.tuple(fc.array(change), fc.option(id, { nil: undefined })));
  fc.assert(
    fc.property(steps, (edits) => {
      const start = emptyProject();
      let project = start;
      let history = { past: [], future: [] };
      const apply = (changes) => {
        const applied = applyChanges(project, changes);
        project = applied.project;
        return applied.inverse;
      };
      for (const [changes, group] of edits)
        history = remembered(history, { label: '', group, changes: apply(changes) });
      const end = project;
      while (history.past.length) history = travelled(history, 'past', apply);
      expect(project).toEqual(start);
      while (history.future.length) history = travelled(history, 'future', apply);
      expect(project).toEqual(end);
    }),
    { seed: 8 },
  );
});

describe('annotation', () => {
  const project = changed(
    emptyProject(),
    ...['one', 'two', 'three'].map((id) => video(id, { series: 's' })),
    video('other'),
  );
  const between = (from, to) =>
    piecesBetween(
      project,
      [from, to].map(([id, seconds]) => ({ video: id, seconds })),
      () => 60,
    ).map(Object.values);

  test('a span across episodes has a piece in each, whichever end is marked first', () => {
    const pieces = [
      ['one', 50, 60],
      ['two', 0, 60],
      ['three', 0, 5],
    ];
    expect(between(['one', 50], ['three', 5])).toEqual(pieces);
    expect(between(['three', 5], ['one', 50])).toEqual(pieces);
    expect(between(['one', 50], ['two', 0])).toEqual([['one', 50, 60]]);
    expect(() => between(['one', 5], ['one', 5])).toThrow('Move on');
    expect(() => between(['one', 5], ['other', 9])).toThrow('same series');
  });

  test("removing a video takes its questions, and only its part of others' evidence", () => {
    const evidence = ['one', 'two'].map((id) => ({ video: id, startSeconds: 0, endSeconds: 1 }));
    const asked = changed(project, item({ video: 'one' }), item({ video: 'two', evidence }));
    expect(inOrder(changed(asked, ...removeVideo(asked, 'one')).items)).toMatchObject([
      { video: 'two', evidence: [evidence[1]] },
    ]);
  });
});

describe('taking files in', () => {
  const srt = (line: string) => `1\n00:00:01,000 --> 00:00:02,000\n${line}`;
  const shelves = (project) =>
    videoIndex(project).flatMap(({ series }) =>
      series.map((each) => [each.series?.title, ...each.episodes.map(({ name }) => name)]),
    );
  const seasons = () =>
    packOf({
      'show/s1/ep10.mp4': 'a',
      'show/s1/ep2.mp4': 'b',
      'show/s2/ep2.mp4': 'c',
      'show/s1/ep2.srt': srt('她把钥匙藏了起来'),
    });

  test('makes a series of each folder, and finds the language in the subtitles', async () => {
    const project = withPack(emptyProject(), await seasons());
    expect(shelves(project)).toEqual([
      ['s1', 'ep2.mp4', 'ep10.mp4'],
      ['s2', 's2-ep2.mp4'],
    ]);
    expect(aboutOf(project)).toMatchObject({ title: 'show', language: 'zh' });
    expect(withPack(project, await seasons())).toEqual(project);
  });

  test.each([
    [['gull-point-1.en.srt', 'gull-point-1.mp4', 'gull-point-2.mp4'], 'gull-point', 'gull-point'],
    [['Keys S01E01.mp4', 'Keys S02E01.mp4'], 'Keys', 'Keys'],
    [['IMG_0012.mp4', 'IMG_0013.mp4'], 'My quiz', 'My series'],
    [['cat.mp4', 'cattle.mp4'], 'My quiz', 'My series'],
  ])('names loose clips such as %s by what they share', async (names, title, series) => {
    const files = names.map((name) => [name, name.endsWith('srt') ? srt('Hello') : name]);
    const named = withPack(emptyProject(), await packOf(Object.fromEntries(files)));
    expect([aboutOf(named).title, inOrder(named.series)[0].title]).toEqual([title, series]);
  });

  test('gives late subtitles and moved videos to the right episode', async () => {
    const project = withPack(emptyProject(), await seasons());
    const subtitled = withPack(project, await packOf({ 'ep10.en.srt': srt('Hello') }));
    expect(inOrder(subtitled.videos).map(({ cues }) => cues[0]?.text)).toEqual([
      '她把钥匙藏了起来',
      'Hello',
      undefined,
    ]);
    const moved = withPack(project, await packOf({ 'copy/s2/ep2.mp4': 'c' }), new Set());
    expect(inOrder(moved.videos).map(({ path }) => path)).toEqual([
      'show/s1/ep2.mp4',
      'show/s1/ep10.mp4',
      'copy/s2/ep2.mp4',
    ]);
  });

  test("keeps both of two packs' questions that share an id", async () => {
    const table = (name) =>
      packOf({
        'q.csv': `id,video,question,answer\nq1,${name},How many?,3`,
        [`${name}.mp4`]: name,
      });
    const both = withPack(withPack(emptyProject(), await table('a')), await table('b'));
    expect(both.items.size).toBe(2);
    expect(withPack(both, await table('b')).items).toEqual(both.items);
  });
});

describe('a project file', () => {
  const project = changed(
    emptyProject(),
    video('v'),
    item({ text: '“Who?”' }),
    put('series', { ...stamp(), title: 'S', genre: '', theme: '信任' }),
  );
  const read = (text: string | Uint8Array) => readProjectFile('my.studio.json', bytesOf(text));
  const text = writeProjectFile(project);

  test('reads back whole, however an editor saved it', async () => {
    for (const saved of [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ])
      expect(await read(saved)).toEqual(project);
  });

  test.each([
    [text.replace('"format": 1', '"format": 2'), 'it has format 2'],
    [text.replace('"unreviewed"', '"fine"'), 'items, entry 1, status'],
    [text.replace('"url": ""', '"url": "javascript:x"'), 'videos, entry 1, url'],
    [text.replace('"video": "v"', '"video": "x"'), 'a video that the file does not list'],
    [text.slice(0, 300), 'not valid JSON'],
    ['{"format": 1}', 'not saved by the studio'],
  ])('names its fault (%#)', async (broken, cause) => {
    await expect(read(broken)).rejects.toThrow(
      new RegExp(`^my.studio.json could not be read: .*${cause}`),
    );
  });
});
