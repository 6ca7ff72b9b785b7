import { describe, expect, test } from 'vitest';
import { jsonLines, packOf, problemsOf, zipOf } from '../../support/pack-files';

const SRT = '00:00:01,000 --> 00:00:02,000\nHi';
const asking = (...names) =>
  jsonLines(...names.map((video, at) => ({ video, question: `Who is ${at}?`, answer: 'Ann' })));
const withFiles = (names, paths, table = 'q.jsonl') =>
  packOf({ [table]: asking(...names), ...Object.fromEntries(paths.map((path) => [path, SRT])) });
const videosAsked = ({ questions, videos }) =>
  questions
    .map(({ video }) => videos.find(({ id }) => id === video).file)
    .map((file) => file.path ?? file.kind);

describe('videos', () => {
  test.each([
    ['7', '007.mp4'],
    ['007.mp4', 'videos/7.MOV'],
    ['7.0', '7.mp4'],
    ['Episode 1', 'EPISODE 01.webm'],
    ['café', 'cafe\u0301.mkv'],
    ['第１集', '第1集.mp4'],
    ['ep1.5', 'ep1.5.mp4'],
    ['.\\s1\\ep1.mp4', 'show/s1/ep1.mp4'],
    ['C:\\Users\\me\\ep1.mp4', 'ep1.mp4'],
    ['videos/ep1.mp4', 'show/ep1.mp4'],
    ['water_cycle', 'Water Cycle.mp4'],
    ['WaterCycle', 'water.cycle.mp4'],
    ['lesson 3', 'lesson_03.mp4'],
    ['Rain – part 1–2', 'Rain - part 1-2.mp4'],
    ['Ann’s day: one', "Ann's day_ one.mp4"],
    ['Season 1/ep 2', 'season_1/ep2.mp4'],
  ])('%s finds %s', async (name, path) => {
    const pack = await withFiles([name], [path, '70.mp4', 'ep1.05.mp4', 'ep10.mp4']);
    expect([videosAsked(pack), pack.problems]).toEqual([[path], []]);
  });

  test.each([
    [
      ['s1/ep1', 's2/ep1'],
      ['s1/ep1.mp4', 's2/ep1.mp4'],
      ['s1/ep1.mp4', 's2/ep1.mp4'],
    ],
    [['s1/ep1', 's2/ep1'], ['s2/ep1.mp4'], ['missing', 's2/ep1.mp4']],
    [
      ['ep1-1', 'ep2 2'],
      ['ep11.mp4', 'ep22.mp4'],
      ['missing', 'missing'],
    ],
    [
      ['1.5', 'ep25', '-3'],
      ['15.mp4', '1-5.mp4', 'ep2.5.mp4', '3.mp4'],
      ['missing', 'missing', 'missing'],
    ],
    [
      ['a b', 'a_b'],
      ['a_b.mp4', 'a-b.mp4'],
      ['ambiguous', 'a_b.mp4'],
    ],
    [['s1/a b'], ['s2/a_b.mp4'], ['missing']],
    [['s1/videos/ep1'], ['s2/videos/ep1.mp4'], ['missing']],
    [['s1/ep1', 's2/ep1'], ['ep1.mp4'], ['missing', 'missing']],
    [['ep1'], ['s1/ep1.mp4', 's2/ep1.mp4'], ['ambiguous']],
    [
      ['ep1', 'ep1.webm'],
      ['ep1.mp4', 'ep1.webm'],
      ['ambiguous', 'ep1.webm'],
    ],
    [['ep1.mp4'], ['ep1.mp4', 'old/ep1.mp4'], ['ep1.mp4']],
    [
      ['7', '007'],
      ['7.mp4', '007.mp4'],
      ['7.mp4', '007.mp4'],
    ],
    [
      ['7', '07'],
      ['7.mp4', '007.mp4'],
      ['7.mp4', 'ambiguous'],
    ],
  ])('%j among %j are %j', async (names, paths, expected) => {
    expect(videosAsked(await withFiles(names, paths))).toEqual(expected);
  });

  test('a missing video is one warning, however many questions name it', async () => {
    const pack = await withFiles(['7', '007.mp4'], ['spare.mp4']);
    expect(pack.videos.map(({ id }) => id)).toEqual(['7', 'spare.mp4']);
    expect(pack.problems).toEqual([
      { severity: 'warning', where: 'q.jsonl, line 1', message: 'The video "7" is missing.' },
    ]);
  });

  test.each([[['a/7.mp4', 'b/7.mp4']], [['7.mp4', '007.mp4']]])(
    'the ambiguity of %j is named',
    async (paths) => {
      const [problem] = problemsOf(await withFiles(['7'], paths));
      for (const text of ['ambiguous', ...paths]) expect(problem).toContain(text);
    },
  );

  test.each([
    [['watr cycle'], ['Water Cycle.mp4', 'Rocks.mp4'], 'Water Cycle.mp4'],
    [['water cycle'], ['Water Cycle (720p).mp4'], 'Water Cycle (720p).mp4'],
    [['leson 3'], ['lesson_3.mp4', 'lesson_4.mp4'], 'lesson_3.mp4'],
    [['lesson 3'], ['lesson_4.mp4', 'lesson_30.mp4'], undefined],
    [['watr cycle', 'water cycle'], ['Water Cycle.mp4'], undefined],
  ])('for the first of %j among %j, the suggestion is %s', async (names, paths, near) => {
    const pack = await withFiles(names, paths);
    expect(videosAsked(pack)[0]).toBe('missing');
    expect(/Did you mean (.*)\?/.exec(pack.problems[0].message)?.[1]).toBe(near);
  });

  test('a doubt that separators leave is named', async () => {
    const nearer = await withFiles(['a b'], ['s1/a b.mp4', 's2/a_b.mp4'], 's2/q.jsonl');
    expect(problemsOf(nearer)).toEqual([expect.stringMatching(/be s1.a b.mp4.*fits s2.a_b.mp4/)]);
    expect(problemsOf(await withFiles(['a-b', 'a_b'], ['a_b.mp4']))).toEqual([
      expect.stringMatching(/"a-b" was taken to be a_b.mp4.*also calls "a_b"/),
    ]);
  });

  test('each table takes the video beside it, and is warned if it borrows', async () => {
    const files = {
      's1/q.jsonl': asking('ep1'),
      's2/q.jsonl': asking('x', 'ep1'),
      's1/ep1.mp4': '',
    };
    expect(videosAsked(await packOf({ ...files, 's2/ep1.mp4': '' }))).toEqual([
      's1/ep1.mp4',
      'missing',
      's2/ep1.mp4',
    ]);
    expect(problemsOf(await packOf(files))).toEqual([
      expect.stringMatching(/^warning s2.*beside another table/),
    ]);
  });

  test('a zip beside its unpacked folder is not an ambiguity', async () => {
    const pack = await packOf({
      'q.jsonl': asking('1'),
      'videos/1.mp4': 'film',
      'videos.zip': await zipOf({ '1.mp4': 'film' }),
    });
    expect(videosAsked(pack)).toEqual(['videos/1.mp4']);
  });

  test('the video column may be left out only beside one video', async () => {
    const files = { 'q.csv': 'question,answer\nWho?,Ann', 'a.mp4': '' };
    expect(videosAsked(await packOf(files))).toEqual(['a.mp4']);
    expect(problemsOf(await packOf({ ...files, 'b.mp4': '' }))).toEqual([
      expect.stringMatching(/^error q.csv: .*no "video" column/),
    ]);
  });
});

describe('subtitles', () => {
  test.each([
    [['ep1.mp4', 'subtitles/EP01.srt'], ['subtitles/EP01.srt']],
    [['ep1.mp4', 'ep1.de.srt', 'ep1.en-GB.vtt', 'ep1.en.forced.srt'], ['ep1.en-GB.vtt']],
    [['ep1.mp4', 'ep1.de.srt', 'ep1.srt'], ['ep1.srt']],
    [['ep1.mp4', 'ep1.mp4.srt', 'ep10.srt'], ['ep1.mp4.srt']],
    [['ep1.srt'], ['ep1.srt']],
    [['ep1.mp4', 'Ep_1.en.srt'], ['Ep_1.en.srt']],
    [['ep1.mp4', 'ep 1.srt', 'ep1.srt'], ['ep1.srt']],
    [
      ['ep1.mp4', 'ep11.mp4', 'ep1-1.srt'],
      [undefined, undefined],
    ],
    [
      ['ep1.mp4', 'ep-1.mp4', 'ep 1.srt'],
      [undefined, undefined],
    ],
    [
      ['s1/ep1.mp4', 's2/ep1.mp4', 'subs/s2/ep1.srt'],
      [undefined, undefined, 'subs/s2/ep1.srt'],
    ],
    [['s2/ep1.mp4', 's1/ep1.srt'], [undefined]],
  ])('among %j, the videos get %j', async (paths, expected) => {
    const { videos } = await withFiles(['ep1'], paths);
    expect(videos.map(({ subtitles }) => subtitles?.file)).toEqual(expected);
  });

  test('Chinese questions take the Chinese subtitles', async () => {
    const pack = await packOf({
      'q.csv': '视频,问题,答案\nep1,谁打开了门？,张三',
      'ep1.en.srt': SRT,
      'ep1.zh-Hans.srt': SRT,
    });
    expect([pack.language, pack.videos[0].subtitles.file]).toEqual(['zh', 'ep1.zh-Hans.srt']);
  });

  test.each([
    ['Chinese', 'zh'],
    ['中文', 'zh'],
    ['zho', 'zh'],
    ['zh-Hans', 'zh-Hans'],
    ['English', 'en'],
  ])('a pack in %s has the language %s', async (language, tag) => {
    const table = 'video,question,answer\nep1,Who opens it?,Mina';
    const pack = await packOf({ 'pack.json': JSON.stringify({ language }), 'q.csv': table });
    expect(pack.language).toBe(tag);
  });

  test('a language of three letters is that of two', async () => {
    const pack = await packOf({
      'pack.json': '{"language":"fr"}',
      'q.csv': 'video,question,answer\nep1,Qui ouvre ?,Mina',
      'ep1.eng.srt': SRT,
      'ep1.fre.srt': SRT,
    });
    expect(pack.videos[0].subtitles.file).toBe('ep1.fre.srt');
  });

  test('an arbitrary choice, and subtitles with no video, are named', async () => {
    expect(problemsOf(await withFiles(['ep1'], ['ep1.de.srt', 'ep1.fr.srt', 'ep2.srt']))).toEqual([
      expect.stringMatching(/^warning ep2.srt: No video/),
      expect.stringMatching(/^warning ep1.de.srt: .*not ep1.fr.srt/),
    ]);
  });
});
