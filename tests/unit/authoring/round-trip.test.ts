import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { patch, put } from '../../../src/authoring/changes';
import { clozeFields } from '../../../src/authoring/cloze-item';
import { videoNamer } from '../../../src/authoring/export-name';
import { readProjectFile, writeProjectFile } from '../../../src/authoring/project-file';
import { dataCard } from '../../../src/authoring/publish/data-card';
import { differencesOf } from '../../../src/authoring/publish/differences';
import { dvbenchEdition } from '../../../src/authoring/publish/dvbench-edition';
import { editionOf, type Edition } from '../../../src/authoring/publish/edition';
import { packFiles, textFile, videoPath } from '../../../src/authoring/publish/pack-files';
import { checkReadBack } from '../../../src/authoring/publish/read-back';
import { statisticsOf } from '../../../src/authoring/publish/statistics';
import { writeZip } from '../../../src/authoring/publish/write-zip';
import { flagger } from '../../../src/authoring/review/flags';
import { QUESTION_TYPES } from '../../../src/authoring/vocabulary';
import { inputFileFromBlob } from '../../../src/pack/files';
import { openLocation } from '../../../src/pack/open-location';
import { DIMENSIONS } from '../../../src/pack/taxonomy';
import { packOf } from '../../support/pack-files';
import { readPack } from '../../support/read-pack';
import { hasSharedData, sharedData } from '../../support/shared-data';
import { twinFiles } from '../../support/twin-packs';
import {
  changed,
  cues,
  emptyProject,
  item,
  PORTRAIT,
  stamp,
  video,
  withAbout,
  withPack,
} from './support';

/** Texts that a lenient reader might take for something else. */
const TRAPS = [
  ...[
    'A',
    'B',
    'a;c',
    'A;B',
    'A. Lincoln',
    'B. Franklin',
    '(A) red (B) blue',
    'true',
    'FALSE',
    'T',
    'F',
    '对',
    '错',
  ],
  ...[
    'None',
    'n/a',
    '-',
    '[]',
    '{}',
    '["x"]',
    '#N/A',
    '=1+1',
    '2.50',
    '2.5',
    '007',
    '1,200',
    'a | b',
    'x; y',
  ],
  ...[
    '<b>bold</b>',
    '&amp;',
    '{\\an8}',
    'a --> b',
    '0:00:01.0 - 0:00:02.0',
    '[Events]',
    '12',
    'NOTE',
    'a\\nb',
  ],
  ...[
    'one\n\ntwo',
    ' padded\u00a0',
    'e\u0301',
    '\u200b',
    '"quoted"',
    '她把钥匙藏了起来',
    'Bar',
    'bar.',
    '```',
    '😀',
  ],
];
const text = fc.oneof(
  fc.constantFrom(...TRAPS),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.lorem({ maxCount: 4 }),
);
const span = fc
  .tuple(fc.nat(4e6), fc.nat(9000))
  .map(([from, length]) => ({ startSeconds: from / 1000, endSeconds: (from + length) / 1000 }));
const path = fc.oneof(
  fc.constantFrom(
    'ep1.mp4',
    's2/ep1.mp4',
    'EP_01.webm',
    'ep1.en.mp4',
    '.hidden.mp4',
    'a.mp4.mov',
    '7.mp4',
    '007.mkv',
    'readme.mp4',
    'pack.json.mp4',
  ),
  text.map((name) => `${name}.mp4`),
);
const maker = fc.constantFrom(
  { kind: 'person' },
  { kind: 'unknown' },
  { kind: 'model', model: 'm-1', editedByPerson: true },
);

const projects = fc
  .record({
    about: fc.record({
      title: text,
      licence: text,
      seed: fc.nat(9),
      splitting: fc.constantFrom('keep', 'questions', 'series'),
      includeUnreviewed: fc.boolean(),
    }),
    series: fc.record({ title: text, genre: text, theme: text }),
    cast: fc.array(
      fc.record({ name: text, description: text, portrait: fc.constantFrom('', PORTRAIT) }),
      { maxLength: 2 },
    ),
    videos: fc.array(
      fc.record({
        path,
        series: fc.constantFrom('s', ''),
        cues: fc.array(
          fc.tuple(span, text).map(([times, line]) => ({ ...times, text: line })),
          { maxLength: 4 },
        ),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    spans: fc.array(fc.tuple(fc.nat(), span, fc.constantFrom('event', 'character'), text), {
      maxLength: 3,
    }),
    items: fc.array(
      fc.record({
        at: fc.nat(),
        type: fc.constantFrom(...QUESTION_TYPES),
        text,
        options: fc.uniqueArray(text, { minLength: 2, maxLength: 5 }),
        right: fc.uniqueArray(fc.nat(2), { minLength: 1, maxLength: 2 }),
        reference: text,
        dimension: fc.oneof(text, {
          weight: 4,
          arbitrary: fc.constantFrom(...DIMENSIONS.dvbench, 'chart_reasoning'),
        }),
        task: fc.oneof(text, fc.constant('figures/actions')),
        split: fc.constantFrom('', 'Test', 'dev'),
        gap: fc.option(span),
        evidence: fc.array(fc.tuple(fc.nat(), span), { maxLength: 2 }),
        tags: fc.dictionary(
          fc.constantFrom('chart_type', 'alignment_semantic_label', 'url', 'A', 'answer'),
          text,
          { noNullPrototype: true },
        ),
        statement: text,
        maker,
        status: fc.constantFrom('accepted', 'accepted', 'unreviewed'),
      }),
      { minLength: 3, maxLength: 10 },
    ),
  })
  .map(({ about, series, cast, videos, spans, items }) => {
    const nameFor = videoNamer([]);
    const idOf = (at: number) => `v${at % videos.length}`;
    const project = changed(
      emptyProject(about),
      put('series', { ...stamp(), ...series, id: 's' }),
      ...cast.map((each) => put('characters', { ...stamp(), ...each, series: 's' })),
      ...videos.map((each, at) => video(idOf(at), { ...each, name: nameFor(each.path) })),
      ...spans.map(([at, times, kind, label]) =>
        put('spans', { ...stamp(), ...times, video: idOf(at), kind, label, character: '' }),
      ),
      ...items.map(({ at, evidence, ...fields }) =>
        item({
          ...fields,
          video: idOf(at),
          evidence: evidence.map(([other, times]) => ({ ...times, video: idOf(other) })),
        }),
      ),
      item({ video: 'v0', dimension: 'Narrative', status: 'accepted' }),
    );
    const first = project.videos.get('v0')!;
    return first.cues.length
      ? changed(project, item({ ...clozeFields(first, 0, 0, 'data insight'), status: 'accepted' }))
      : project;
  });

async function imported(project, edition: Edition, withVideos = true) {
  const card = textFile(
    'README.md',
    dataCard(
      project,
      edition,
      statisticsOf(
        edition,
        edition.videos.map(() => 60),
      ),
    ),
  );
  const videos = withVideos ? edition.videos.map((each) => textFile(videoPath(each), each.id)) : [];
  const files = [card, ...packFiles(edition), ...videos];
  const zip = await writeZip(files);
  const pack = await readPack([inputFileFromBlob('out.zip', zip)]);
  checkReadBack(edition, pack);
  return { zip, pack };
}

async function expectUnchanged(project, edition: Edition) {
  const { zip, pack } = await imported(project, edition);
  const bytesAt = async (location) =>
    Buffer.from(await (await openLocation(location, zip)).arrayBuffer());
  // Each stand-in video holds its own id, so this also proves that no video is taken for another.
  const ids = new Map(
    await Promise.all(
      pack.videos.map(async ({ id, file }) => [id, String(await bytesAt(file.location))] as const),
    ),
  );
  const own = (each) => ({ ...each, video: ids.get(each.video) });

  expect(pack.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect([pack.benchmark, pack.title, pack.language, pack.licence ?? '']).toEqual([
    edition.format,
    edition.title,
    edition.language,
    edition.licence,
  ]);
  expect(
    pack.questions.map((each) => ({ ...own(each), evidence: each.evidence.map(own) })),
  ).toEqual(edition.questions);
  expect(pack.spans.map(own)).toEqual(edition.spans);
  expect(
    Object.fromEntries(
      pack.videos.map(({ id, subtitles }) => [ids.get(id), subtitles?.cues ?? []]),
    ),
  ).toEqual(Object.fromEntries(edition.videos.map(({ id, cues }) => [id, cues])));
  const series = pack.series.map(
    async ({ id, title, genre = '', theme = '', episodes, characters }) => ({
      ...{ id, title, genre, theme, episodes: episodes.map((each) => ids.get(each)) },
      characters: await Promise.all(
        characters.map(async ({ name, description = '', portrait }) => ({
          ...{ name, description },
          portrait: portrait
            ? `data:image/jpeg;base64,${(await bytesAt(portrait)).toString('base64')}`
            : '',
        })),
      ),
    }),
  );
  expect(await Promise.all(series)).toEqual(edition.series);
  return pack;
}

const RUNS = {
  seed: 8,
  endOnFailure: true,
  numRuns: Number(process.env.THROUGHLINE_PROPERTY_RUNS ?? 40),
};

describe('an export imports with nothing changed', { timeout: 600_000 }, () => {
  test('as a pack, which a new project then exports alike', async () => {
    const types = new Set();
    await fc.assert(
      fc.asyncProperty(projects, async (project) => {
        const edition = editionOf(project);
        const pack = await expectUnchanged(project, edition);
        for (const { type } of pack.questions) types.add(type);
        const again = editionOf(withPack(emptyProject({ includeUnreviewed: true }), pack));
        const named = ({ questions, videos }: Edition) =>
          JSON.stringify(questions, (key, value) =>
            key === 'video' ? videos.find(({ id }) => id === value)!.name : value,
          );
        expect(JSON.parse(named(again))).toEqual(JSON.parse(named(edition)));
      }),
      RUNS,
    );
    expect(types).toEqual(new Set(QUESTION_TYPES));
  });

  test("in DVBench's format, where the same texts stay right", async () => {
    const types = new Set();
    const rightTexts = ({ answer, options }) =>
      answer.text ?? answer.indices.map((at) => options[at]).sort();
    await fc.assert(
      fc.asyncProperty(projects, async (project) => {
        const native = editionOf(project);
        const edition = dvbenchEdition(project, native);
        expect(edition.questions.length + edition.leftOut.length).toBe(project.items.size);
        for (const read of (await expectUnchanged(project, edition)).questions) {
          const written = native.questions.find(({ id }) => id === read.id)!;
          expect([read.options.toSorted(), rightTexts(read)]).toEqual([
            written.options.toSorted(),
            rightTexts(written),
          ]);
          types.add(read.type);
        }
      }),
      RUNS,
    );
    expect(types).toEqual(new Set(['choice', 'multi', 'exact', 'cloze']));
  });
});

test('automatic subtitles stay marked, in the pack and in a project made from it', async () => {
  const project = changed(
    emptyProject(),
    video('v', { cues: cues('Hello'), transcribedBy: 'openai/whisper-base.en' }),
    video('w', { cues: cues('NOTE Automatic subtitles, transcribed by nobody.') }),
  );
  const { pack } = await imported(project, editionOf(project));
  const again = editionOf(withPack(emptyProject(), pack));
  expect(again.videos.map(({ transcribedBy, cues }) => [transcribedBy, cues.length])).toEqual([
    ['openai/whisper-base.en', 1],
    ['', 1],
  ]);
});

test('a pack without its videos keeps their names, links and subtitles', async () => {
  const source = await packOf({
    'q.csv':
      'video,question,answer,url\ns1/ep1,How many?,3,https://example.org/a\ns2/ep1,How few?,2,',
    's1/ep1.srt': '1\n00:00:01,000 --> 00:00:02,000\nHello',
  });
  const project = withPack(emptyProject({ includeUnreviewed: true }), source);
  const { pack } = await imported(project, editionOf(project), false);
  expect(pack.videos.map(({ id, url, subtitles }) => [id, url, subtitles?.cues[0].text])).toEqual([
    ['ep1', 'https://example.org/a', 'Hello'],
    ['s2-ep1', undefined, undefined],
  ]);
});

test.skipIf(!hasSharedData)(
  "DVBench's own rows come back from a project as they went in",
  async () => {
    const source = await packOf({
      'DVBench_QA.jsonl': readFileSync(sharedData('dvbench/sample.jsonl')),
    });
    const project = withPack(emptyProject({ includeUnreviewed: true }), source);
    const { pack } = await imported(project, dvbenchEdition(project, editionOf(project)), false);
    const marked = source.questions.map((each) => ({
      ...each,
      tags: { ...each.tags, made_by: 'unknown', reviewed: 'no' },
    }));
    expect(pack.questions).toEqual(marked);
  },
);

test("DVBench's format says why it leaves a question out", () => {
  const asked = (fields) => item({ status: 'accepted', dimension: 'Narrative', ...fields });
  const project = changed(
    emptyProject(),
    video('v', { cues: cues('Hello', '[Events]') }),
    asked({ dimension: 'Script' }),
    asked({ options: ['Ann', '#N/A'] }),
    asked({
      type: 'cloze',
      dimension: 'Alignment',
      reference: 'Hello',
      gap: { startSeconds: 0, endSeconds: 2 },
    }),
  );
  expect(dvbenchEdition(project, editionOf(project)).leftOut.map(({ reason }) => reason)).toEqual(
    ['dimension', 'broken cell', 'misread'].map((cause) => expect.stringContaining(cause)),
  );
});

test('files that would change a question are refused', async () => {
  const project = changed(
    emptyProject(),
    video('v'),
    item({ status: 'accepted', text: 'Who knocks?' }),
  );
  const edition = editionOf(project);
  const files = await Promise.all(
    packFiles(edition).map(async ({ path, blob }) =>
      textFile(path, (await blob.text()).replace('"answer":"B"', '"answer":"A"')),
    ),
  );
  const pack = await readPack(files.map(({ path, blob }) => inputFileFromBlob(path, blob)));
  expect(() => checkReadBack(edition, pack)).toThrow('"Who knocks?" would not import as it is');
});

test('only accepted questions are exported, unless the unreviewed are asked for', () => {
  const statuses = ['accepted', 'unreviewed', 'sent-back', 'rejected'];
  const project = changed(
    emptyProject(),
    video('v', { cues: cues('Hi') }),
    ...statuses.map((status) => item({ id: status, status })),
    item({ id: 'unfinished', right: [] }),
  );
  const exported = (about) =>
    editionOf(withAbout(project, about)).questions.map(({ id, tags }) => [id, tags]);
  const accepted = ['accepted', { made_by: 'person', reviewed: 'yes' }];
  expect(exported({})).toEqual([accepted]);
  expect(exported({ includeUnreviewed: true })).toEqual([
    accepted,
    ['unreviewed', { made_by: 'person', reviewed: 'no' }],
  ]);
});

test('a clip comes back from a project, with or without an end', async () => {
  const source = await packOf({
    'q.csv':
      'video,question,answer,clip_start_s,clip_end_s\nv,How many?,3,2.5,6\nv,How many?,4,7,\nv,How few?,2,,',
  });
  const taken = withPack(emptyProject({ includeUnreviewed: true }), source);
  const project = await readProjectFile('p', new TextEncoder().encode(writeProjectFile(taken)));
  const { pack } = await imported(project, editionOf(project), false);
  expect(pack.questions.map(({ clip }) => clip)).toEqual([
    { startSeconds: 2.5, endSeconds: 6 },
    { startSeconds: 7 },
    undefined,
  ]);
  expect([...project.items.values()].flatMap(flagger(project))).toEqual([]);
});

test("a pack's own words under the studio's tag names are kept", async () => {
  const source = await packOf({ 'q.csv': 'video,question,answer,made_by\nv,How many?,3,Lab B' });
  const { questions } = editionOf(withPack(emptyProject({ includeUnreviewed: true }), source));
  expect(questions[0].tags).toMatchObject({ made_by: 'unknown', original_made_by: 'Lab B' });
});

test('explanations and statements are exported as they were written', async () => {
  const texts = ['us', 'US.'];
  const project = changed(
    emptyProject({ includeUnreviewed: true }),
    video('v'),
    ...texts.map((text) => item({ statement: text, tags: { explanation: text } })),
  );
  const { pack } = await imported(project, editionOf(project));
  expect(pack.questions.map(({ tags }) => [tags.explanation, tags.statement])).toEqual([
    ['us', 'us'],
    ['US.', 'US.'],
  ]);
});

test('whatever an export leaves out or changes is said', () => {
  const place = { video: 'v', startSeconds: 1, endSeconds: 4 };
  const asked = (fields) => item({ status: 'accepted', dimension: 'Narrative', ...fields });
  const whole = changed(
    emptyProject(),
    ...['s', 'Spin-off'].map((id) =>
      put('series', { ...stamp(), id, title: id, genre: '', theme: '' }),
    ),
    video('v', { series: 's' }),
    put('spans', { ...stamp(), ...place, kind: 'event', label: ' ', character: '' }),
    put('characters', { ...stamp(), series: 's', name: '', description: 'Tall', portrait: '' }),
    put('statements', { ...stamp(), video: 'v', text: 'Ann lies.', task: '', spans: [] }),
    asked({ tags: { chart_type: 'Bar', explanation: 'She says so.' }, evidence: [place] }),
    asked({ tags: { chart_type: 'bar.' }, task: 'n/a' }),
    asked({ clip: { startSeconds: 1 } }),
    asked({ id: 'q1', options: ['Ann', 'Bob', 'Cyd', 'Both A and B'], right: [3] }),
    asked({ options: ['Ann', '', 'Cyd', 'Both A and C'], right: [3] }),
    asked({ type: 'multi', options: ['Ann', 'Bob', 'Cyd', ''], right: [0, 1, 3] }),
  );
  const said = (edition) => differencesOf(whole, edition);
  const native = said(editionOf(whole));
  expect(native).toEqual([
    '1 question left out: Write option B, or remove it.',
    '1 question left out: Write option D, or remove it.',
    '1 span left out, with no label (v.mp4 at 0:01–0:04).',
    '1 character left out, with no name (in "s").',
    '1 series left out, with no video ("Spin-off").',
    '1 statement left out, with no question ("Ann lies.").',
    'The task of 1 question is left out.',
    '1 text rewritten ("bar." as "Bar").',
  ]);
  const release = said(dvbenchEdition(whole, editionOf(whole)));
  expect(release.filter((sentence) => !native.includes(sentence))).toEqual([
    '1 question left out: DVBench cannot keep a question to part of its video.',
    expect.stringContaining('points to others by their place'),
    'The explanation of 1 question is left out.',
    'The evidence of 1 question is left out.',
  ]);
});

test.each(['keep', 'questions', 'series'])(
  'a copy of a pack with twins keeps its whole pairs, levels and defaults (split: %s)',
  async (splitting) => {
    const original = await packOf(twinFiles(6));
    const project = changed(
      withAbout(withPack(emptyProject(), original), { includeUnreviewed: true, splitting }),
      patch('items', 'w0a-0', { text: 'Reworded?' }),
      patch('items', 'w0a-1', { status: 'rejected' }),
    );
    const edition = editionOf(
      await readProjectFile('p.json', Buffer.from(writeProjectFile(project))),
    );
    const files = packFiles(edition);
    const copy = await readPack(files.map(({ path, blob }) => inputFileFromBlob(path, blob)));
    checkReadBack(edition, copy);
    const alone = copy.questions.filter(({ twin }) => !twin).map(({ id }) => id);
    expect(alone).toEqual(['w0a-0', 'w0b-0', 'w0b-1']);
    expect(copy.questions.filter(({ needs }) => needs === 'sound')).toHaveLength(12);
    expect(copy.defaults).toEqual(original.defaults);
    expect(copy.edition).toBeUndefined();
    expect(differencesOf(project, edition)).toContain('The twin of 3 questions is left out.');
  },
);
