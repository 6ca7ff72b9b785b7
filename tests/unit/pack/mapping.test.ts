import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readColumnMaps, writeColumnMaps } from '../../../src/pack/mapping/map-file';
import { answerText } from '../../../src/pack/question';
import { readTable } from '../../../src/pack/tables/read-table';
import {
  mappedPredictionsText,
  mapPredictions,
  withNestedColumns,
} from '../../../src/reports/predictions/map-predictions';
import { importPredictions } from '../../support/import-predictions';
import { bytesOf, jsonLines, packOf, problemsOf } from '../../support/pack-files';
import { question } from '../../support/report-cases';

const parquet = (codec: string) => readFileSync(`tests/fixtures/tables/video-mme.${codec}.parquet`);
const json = JSON.stringify;
const gist = ({ questions }) =>
  questions.map((q) => [q.id, q.video, q.options.join('|'), answerText(q), q.task]);
const COLOURS = ['red', 'green', 'blue', 'grey', 'pink'];
const under = (prefix: string, texts = COLOURS) =>
  Object.fromEntries(texts.map((text, at) => [`${prefix}${at}`, text]));

describe("published benchmarks' own files", () => {
  it.each(['snappy', 'zstd'])('reads Video-MME from Parquet with %s', async (codec) => {
    const pack = await packOf({
      'videomme/test-00000-of-00001.parquet': parquet(codec),
      'data/-aB3x.MP4': 'video',
      'data/001.mp4': 'another video',
      'subtitle/-aB3x.srt': '1\n00:00:01,000 --> 00:00:02,000\n<font color="white">Ahoy</font>\n',
    });
    expect(gist(pack)).toEqual([
      ['001-1', 'data/-aB3x.MP4', '3.|1.|2.|4.', 'C', 'Counting Problem'],
      ['001-2', 'data/-aB3x.MP4', 'A net.|A café.|A dog.|A bell.', 'B', 'Object Recognition'],
    ]);
    expect(pack.questions[0].tags).toMatchObject({ duration: 'short', serial: '9007199254740993' });
    expect(pack.videos[0].subtitles.cues[0].text).toBe('Ahoy');
    expect(pack.videos[0].url).toBe('https://videos.example/watch?v=-aB3x');
    expect(problemsOf(pack).filter((line) => line.startsWith('error'))).toEqual([]);
  });

  it.each([
    ['cut short', parquet('snappy').subarray(0, 900)],
    ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 9\n'],
    ['a web page', '<!doctype html>\n<title>Video-MME</title>'],
  ])('says that a Parquet file is %s', async (cause, content) => {
    expect(problemsOf(await packOf({ 'q.parquet': content }))).toEqual([
      expect.stringContaining(`error q.parquet: This file could not be read: it is ${cause}`),
    ]);
  });

  it('takes the path of a file that is embedded in Parquet', async () => {
    const bytes = readFileSync('tests/fixtures/tables/embedded.parquet');
    expect((await readTable('q.parquet', bytes)).rows[0].cells).toEqual({ video: 'a.mp4' });
  });

  it("takes MVBench's task from the file's name and its answer as a text, and its bounds", async () => {
    const row = { video: 'a.webm', question: 'Which letter?', candidates: ['C', 'A', 'B'] };
    const pack = await packOf({
      'json/character_order.json': json([{ ...row, answer: 'A' }]),
      'json/action_sequence.json': json([
        { ...row, video: 'b.mp4', answer: 'B', start: 1, end: 9 },
      ]),
    });
    expect(gist(pack).map((each) => each.slice(3))).toEqual([
      ['C', 'action_sequence'],
      ['B', 'character_order'],
    ]);
    expect(pack.clipColumns).toEqual(['start', 'end']);
  });

  it.each([
    [
      { candidates: COLOURS.slice(0, 4) },
      { start: '00:01:41.500', end: '00:01:43.000', line: 'Hi' },
    ],
    [under('option', [...COLOURS.slice(0, 4), 'N/A']), { timestamp: [101.5, 103], text: 'Hi' }],
  ])('reads LongVideoBench with its shifted subtitles', async (options, cue) => {
    const row = {
      ...{ id: 'x_0', video_id: 'x', video_path: 'x-1.mp4', subtitle_path: 'x_en.json' },
      ...{ question: 'Which?', correct_choice: 1, question_category: 'S2E', duration: 20 },
      ...{ starting_timestamp_for_subtitles: 100, ...options },
    };
    const outside = [5, 130].map((time) => ({ timestamp: [time, time + 1], text: 'Cut' }));
    const pack = await packOf({
      'lvb_val.json': json([row]),
      'subtitles/x_en.json': json([cue, ...outside]),
    });
    expect(gist(pack)).toEqual([['x_0', 'x-1.mp4', 'red|green|blue|grey', 'B', 'S2E']]);
    expect(pack.videos[0].subtitles.cues).toEqual([
      { startSeconds: 1.5, endSeconds: 3, text: 'Hi' },
    ]);
    expect(problemsOf(pack)).toEqual([]);
  });

  it("reads NExT-QA's answer as a position even when the options are numbers", async () => {
    const pack = await packOf({
      'val.csv': `video,frame_count,width,height,question,answer,qid,type,a0,a1,a2,a3,a4
401,90,640,360,how many dogs,2,1,DC,2,5,1,3,4
402,90,640,360,how many cats,0,1,DC,one,two,six,ten,none`,
      'NExTVideo/1106/401.mp4': 'video',
      'map_vid_vidorID.json': json({ 401: '1106/401' }),
    });
    expect(gist(pack)).toEqual([
      ['401_1', 'NExTVideo/1106/401.mp4', '2|5|1|3|4', 'C', 'DC'],
      ['402_1', '402', 'one|two|six|ten|none', 'A', 'DC'],
    ]);
    expect(problemsOf(pack)).toEqual([]);
  });

  it('reads both copies of EgoSchema, and says how many answers are withheld', async () => {
    const option = COLOURS.map((text, at) => `${'ABCDE'[at]}. ${text}`);
    const copy = await packOf({
      'test.jsonl': jsonLines(
        { question_idx: '00000', question: 'Why?', video_idx: 'u1', option, answer: '3' },
        { question_idx: '00001', question: 'How?', video_idx: 'u2', option, answer: null },
      ),
    });
    const questions = json(
      ['u1', 'u2'].map((q_uid) => ({ q_uid, question: 'Why?', ...under('option ') })),
    );
    const original = await packOf({
      'questions.json': questions,
      'subset_answers.json': json({ u1: 3 }),
    });
    for (const pack of [copy, original]) {
      expect(gist(pack).map((each) => each.slice(1, 4))).toEqual([['u1', COLOURS.join('|'), 'D']]);
      expect(problemsOf(pack).at(-1)).toMatch(/^warning .*1 of 2 rows have no answer/);
    }
  });
});

describe('columns.json', () => {
  const MAP = {
    id: [],
    video: 'Film',
    question: 'Frage',
    answer: 'Lösung',
    options: ['x', 'y', 'z'],
    answerForm: 'from-1',
  };
  const withMap = (rows: string, map: object = MAP) =>
    packOf({
      'q.csv': `Film,Frage,x,y,z,Lösung,answer\n${rows}`,
      'columns.json': writeColumnMaps([map]),
    });

  it('is obeyed over the names of the columns, and names the row of a bad number', async () => {
    const pack = await withMap('v,Eins?,a,b,c,3,A\nv,Zwei?,a,b,,3,A\nv,Drei?,a,b,c,1;2,A');
    expect(pack.questions.map(answerText)).toEqual(['C', 'A;B']);
    expect(pack.questions[0].tags).toEqual({ 'original answer': 'A' });
    expect(problemsOf(pack)).toEqual([
      expect.stringMatching(/^error q.csv, row 3: .*counted from 1/),
    ]);
  });

  it('always marks the option that the number points at, whatever the options say', async () => {
    const texts = fc.uniqueArray(fc.constantFrom(...'ABC0123', 'none', 'x y'), {
      minLength: 3,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(texts, fc.nat(2), fc.nat(1), async (options, at, first) => {
        const pack = await withMap(`v,Was?,${options},${at + first},`, {
          ...MAP,
          answerForm: `from-${first}`,
        });
        expect(pack.questions[0]).toMatchObject({ options, answer: { indices: [at] } });
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('reads back as written, and refuses a slip or a newer format', async () => {
    expect(await readColumnMaps(bytesOf(writeColumnMaps([MAP])))).toEqual([MAP]);
    const problemWith = async (file: object) =>
      problemsOf(await packOf({ 'columns.json': json(file) }))[0];
    expect(await problemWith({ format: 2, tables: [] })).toMatch(/newer Throughline/);
    expect(await problemWith({ format: 1, tables: [{ question: 'q', anser: 'a' }] })).toMatch(
      /tables.0.*anser/,
    );
  });

  it('finds its columns in any letter case, and is not taken for a table without its format', async () => {
    const shouted = { ...MAP, video: 'FILM', answer: ' lösung', options: ['X', 'Y', 'Z'] };
    const pack = await withMap('v,Eins?,a,b,c,3,A', shouted);
    expect([pack.questions.map(answerText), problemsOf(pack)]).toEqual([['C'], []]);
    const tables = [{ question: 'Frage', answer: 'Lösung' }];
    for (const format of [undefined, '1']) {
      const [problem] = problemsOf(await packOf({ 'columns.json': json({ format, tables }) }));
      expect(problem).toMatch(/needs "format": 1/);
    }
  });

  it('says so when it fits no table', async () => {
    const pack = await withMap('v,Eins?,a,b,c,3,A', { ...MAP, video: 'Kino' });
    expect(problemsOf(pack)).toContainEqual(expect.stringMatching(/^error columns.json: .*"Kino"/));
  });
});

describe('matching predictions by hand', () => {
  const questions = [
    question({ id: 'v_1', text: 'What moves?', options: ['a cat', 'a car'] }),
    question({ id: 'v_2', text: 'What moves?', options: ['a kite', 'a boat'] }),
    question({ id: 'w_1', text: 'What moves first?', options: ['rain', 'smoke'] }),
  ];
  async function imported(rows: object[], map: object) {
    const table = withNestedColumns(await readTable('p.jsonl', bytesOf(jsonLines(...rows))));
    const text = mappedPredictionsText(
      mapPredictions(table.rows, { replyForm: 'auto', ...map }, questions),
    );
    return importPredictions('p.xlsx', bytesOf(text), questions, 'standard');
  }
  const repliesOf = async (rows: object[], map: object) =>
    (await imported(rows, map)).answers.map((answer) => answer.replies?.[0].text ?? answer.kind);

  it.each([
    [
      { key: 'v_2', options: ['a boat', 'a kite'] },
      { kind: 'id', columns: ['key'] },
    ],
    [{ p: 'What moves?\nA. a boat\nB. a kite\nAnswer:' }, { kind: 'text', column: 'p' }],
    [
      { doc_id: 1, input: 'What moves?\n(A) a boat\n(B) a kite' },
      { kind: 'position', column: 'doc_id', first: 0 },
    ],
  ])('reads a letter by the order in which the options were shown: %j', async (row, key) => {
    const read = await imported([{ ...row, said: 'A' }], { key, reply: 'said' });
    expect(read.questions[1].options).toEqual(['a boat', 'a kite']);
  });

  it('warns when a place leads to another question than the row asks', async () => {
    const key = { kind: 'position', column: 'n', first: 0 };
    const rows = [{ n: 2, doc: { question: 'What moves?' }, said: 'A' }];
    const { problems } = await imported(rows, { key, reply: 'said' });
    expect(problems.map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/words the question differently.*w_1/),
    );
  });

  it("finds lmms-eval's rows by their prompts, and leaves one that fits two questions", async () => {
    const rows = [
      'Question: What moves first?\n(A) rain\n(B) smoke',
      'Question: What moves?\n(A) a kite\n(B) a boat',
      'Question: What moves?',
    ].map((input, doc_id) => ({ doc_id, input, filtered_resps: [`reply ${doc_id}`] }));
    const reply = 'filtered_resps';
    expect(await repliesOf(rows, { key: { kind: 'text', column: 'input' }, reply })).toEqual([
      'failed',
      'reply 1',
      'reply 0',
    ]);
    expect(
      await repliesOf(rows, { key: { kind: 'position', column: 'doc_id', first: 0 }, reply }),
    ).toEqual(['reply 0', 'reply 1', 'reply 2']);
  });

  it('joins nested ids, turns numbers into letters, and keeps a failure a failure', async () => {
    const rows = [
      { doc: { video: 'v', qid: 2 }, score: { pred: 1 } },
      { doc: { video: 'v', qid: 1 }, score: { pred: 7 } },
      { doc: { video: 'w', qid: 1 }, score: { pred: 0 }, status: 'error' },
    ];
    const map = {
      key: { kind: 'id', columns: ['doc.video', 'doc.qid'] },
      reply: 'score.pred',
      replyForm: 'from-0',
    };
    expect(await repliesOf(rows, map)).toEqual(['7', 'B', 'failed']);
  });
});
