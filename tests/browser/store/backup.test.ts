import {
  BlobReader,
  BlobWriter,
  TextReader,
  TextWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { deleteDB } from 'idb';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { aboutOf } from '../../../src/authoring/project';
import { restoreBackup } from '../../../src/hosts/browser/store/backup/restore-backup';
import { writeBackup } from '../../../src/hosts/browser/store/backup/write-backup';
import { openDatabase, tablesOf } from '../../../src/hosts/browser/store/database';
import { DraftStore } from '../../../src/hosts/browser/store/draft-store';
import { pageWholeRecords } from '../../../src/hosts/browser/store/headers';
import { PackStore } from '../../../src/hosts/browser/store/pack-store';
import { RunStore } from '../../../src/hosts/browser/store/run-store';
import { spaceUsed } from '../../../src/hosts/browser/store/space-used';
import { StudyStore } from '../../../src/hosts/browser/store/study-store';
import { buildReport } from '../../../src/reports/build-report';
import { summaryOf } from '../../../src/reports/run-summary';
import { withRemoved } from '../../../src/studies/decisions';
import version1 from '../../fixtures/databases/version-1.json';
import version2 from '../../fixtures/databases/version-2.json';
import releasedBackup from '../../fixtures/formats/backup-1.zip?url';
import inUse from '../../fixtures/formats/in-use-0.1/database.json';
import { question, results } from '../../support/report-cases';
import { plantDatabase } from '../../support/stored-database';

const keyOf = (table: string) => version2.tables[table].records[0].key;
const [RUN, PACK, STUDY, LESSON] = ['runs', 'packs', 'studies', 'lessons'].map(keyOf);
const [PROJECT] = keyOf('drafts');

/** A browser's storage of its own, empty or as a release left it. */
async function profile(stored?) {
  const name = `test ${crypto.randomUUID()}`;
  if (stored) {
    await plantDatabase({ ...stored, name, localStorage: {} });
    globalThis.plantedDatabase.close();
  }
  const database = await openDatabase(name);
  onTestFinished(() => deleteDB(name));
  sessionStorage.clear();
  return { database, settings: sessionStorage };
}

async function backupOf(source, control?) {
  const { readable, writable } = new TransformStream();
  const [blob] = await Promise.all([
    new Response(readable).blob(),
    writeBackup({ ...source, madeAtMs: 1000 }, writable, control),
  ]);
  return new File([blob], 'backup.zip');
}

/** Every record, apart from the mark of having been restored and the one that needs its files. */
async function contents({ database }) {
  const tables = {};
  for (const table of tablesOf(database)) {
    const keys = await database.getAllKeys(table);
    const records = (await database.getAll(table)).map(async (value, at) => {
      if (value instanceof Blob) return [keys[at], value.type, btoa(String(await value.bytes()))];
      delete value?.restoredFrom;
      return [keys[at], value];
    });
    tables[table] = (await Promise.all(records)).filter(([, value]) => value?.kind !== 'model');
  }
  return tables;
}

/** The same zip, after `change` has been applied to the text of each file. Undefined drops it. */
async function edited(file: File, change, folder = '') {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level: 0 });
  for (const entry of await new ZipReader(new BlobReader(file), {
    useWebWorkers: false,
  }).getEntries()) {
    const isText = entry.filename.includes('.json');
    const before = await entry.getData(isText ? new TextWriter() : new BlobWriter());
    const after = change(entry.filename, before);
    if (after === undefined) continue;
    await writer.add(
      folder + entry.filename,
      isText ? new TextReader(after) : new BlobReader(after),
    );
  }
  return new File([await writer.close()], file.name);
}

const inFile = (name: string, change) => (path, text) => (path === name ? change(text) : text);
const manifestAlone = async (fields) => {
  const manifest = { kind: 'throughline-backup', format: 1, databaseVersion: 2, madeAtMs: 0 };
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  const content = JSON.stringify({ ...manifest, tables: {}, settings: {}, ...fields });
  await writer.add('backup.json', new TextReader(content));
  return new File([await writer.close()], 'backup.zip');
};
const addedBy = ({ tables }) =>
  Object.fromEntries(
    Object.entries(tables).flatMap(([name, { added }]) => (added ? [[name, added]] : [])),
  );

let backup: File;
beforeAll(async () => {
  backup = new File([await (await fetch(releasedBackup)).blob()], 'backup.zip');
});

describe('into an empty browser', () => {
  test('the fixture has records in every table, so a new table cannot go untested', async () => {
    const tables = await contents(await profile(version2));
    expect(Object.keys(tables).filter((name) => !tables[name].length)).toEqual([]);
  });

  test('a new backup and the released one bring back every record, blob and typed array', async () => {
    const [source, paged] = [await profile(version2), await profile(version2)];
    await pageWholeRecords(paged.database);
    const original = await contents(source);
    for (const file of [
      await backupOf(source),
      await backupOf(paged),
      await edited(backup, (_, all) => all, 'zipped again/'),
      await edited(backup, (_, all) => all, 'on Windows\\'),
    ]) {
      const target = await profile();
      const restored = await restoreBackup(file, target);
      expect(await contents(target)).toEqual(original);
      expect(restored).toMatchObject({ end: 'finished', copies: 0, ownModels: ['Your model'] });
      expect(restored.unfit).toEqual({});
      expect(addedBy(restored)).toMatchObject({ runs: 4, replies: 16, drafts: 1 });
      for (const table of ['runs', 'experiments']) {
        const marks = (await target.database.getAll(table)).map((each) => each.restoredFrom);
        expect(new Set(marks)).toEqual(new Set(['backup.zip']));
      }
    }
  });

  test("a folder's private files, which an earlier release copied, stay behind", async () => {
    const [source, target] = [await profile(version2), await profile()];
    const files = await source.database.getAllKeys('files');
    for (const path of ['pack/.env', 'pack/.config/keys.json']) {
      await source.database.put('files', new Blob(['secret']), [PACK, path]);
    }
    await restoreBackup(await backupOf(source), target);
    expect(await target.database.getAllKeys('files')).toEqual(files);
  });

  test('a table longer than a page comes back whole, and its size is estimated', async () => {
    const source = await profile();
    const { store, done } = source.database.transaction('frameIndexes', 'readwrite');
    for (let at = 0; at < 100; at++)
      void store.put(new Float32Array(20_000).fill(at), `part ${at}`);
    await done;
    const [target, fractions] = [await profile(), []];
    await restoreBackup(
      await backupOf(source, { onProgress: (p) => fractions.push(p.fraction) }),
      target,
    );
    expect(fractions).toEqual([0.38, 0.76, 1]);
    expect((await target.database.get('frameIndexes', 'part 99')).at(-1)).toBe(99);
    const { count, bytes } = await spaceUsed(target.database, 'indexes');
    expect([count, Math.round(bytes / 1e5)]).toEqual([100, 80]);
  });

  test('a backup of an older database lacks tables, and opens', async () => {
    const file = await edited(
      await backupOf(await profile(version1)),
      inFile('backup.json', (text) => {
        const manifest = JSON.parse(text);
        const tables = Object.entries(manifest.tables).filter(([name]) => name in version1.tables);
        return JSON.stringify({
          ...manifest,
          databaseVersion: 1,
          tables: Object.fromEntries(tables),
        });
      }),
    );
    const target = await profile();
    await restoreBackup(file, target);
    expect(await contents(target)).toEqual(await contents(await profile(version1)));
  });
});

describe('beside stored work', () => {
  test('restoring what is already there changes nothing', async () => {
    const target = await profile(version2);
    await pageWholeRecords(target.database);
    const before = await contents(target);
    const restored = await restoreBackup(backup, target);
    expect(addedBy(restored)).toEqual({});
    expect(restored.tables.answers).toEqual({ added: 0, kept: 24 });
    expect(await contents(target)).toEqual(before);
    expect((await target.database.get('runs', RUN)).restoredFrom).toBeUndefined();
  });

  test('a run gains the answers and scores that it lacks, and keeps its own', async () => {
    const target = await profile(version2);
    const runs = new RunStore(target.database);
    const { run, answers, metrics } = await runs.results(RUN);
    const own = { ...answers[0], replies: [{ ...answers[0].replies[0], text: 'Newer' }] };
    const judge = metrics.find(({ metric }) => metric === 'judge');
    const [[rated, rating]] = Object.entries(judge.values);
    await runs.replace({
      run: { ...run, settings: { ...run.settings, maxCostUsd: 3 } },
      answers: [own, { kind: 'failed', questionId: answers[1].questionId, message: 'Down' }],
      metrics: [{ ...judge, values: { [rated]: { ...rating, value: 1 } } }],
      errorLabels: [],
      possiblyBilled: 0,
    });
    await restoreBackup(backup, target);
    const merged = await runs.results(RUN);
    expect(merged.answers).toEqual([own, ...answers.slice(1)]);
    const ratings = Object.values(merged.metrics.find(({ metric }) => metric === 'judge').values);
    expect(ratings.map(({ value }) => value).sort()).toEqual([1, 4, 4, 4]);
    expect(merged).toMatchObject({ possiblyBilled: 0, run: { settings: { maxCostUsd: 3 } } });
  });

  test('two versions of one thing are never mixed, and a second restore makes no second copy', async () => {
    const target = await profile(version2);
    const { database } = target;
    const [runs, drafts] = [new RunStore(database), new DraftStore(database)];
    const { run } = await runs.results(RUN);
    const cut = { ...run, settings: { ...run.settings, inputs: [] } };
    await runs.replace({ run: cut, answers: [], metrics: [], errorLabels: [], possiblyBilled: 0 });
    const pack = await database.get('packs', PACK);
    await database.put('packs', { ...pack, pack: { ...pack.pack, questions: [] } });
    const lesson = await database.get('lessons', LESSON);
    await database.put('lessons', { ...lesson, title: 'Older', changedAtMs: 1 }, LESSON);
    const [item] = (await drafts.load(PROJECT)).items.keys();
    await drafts.save(PROJECT, [{ kind: 'remove', table: 'items', id: item }]);

    expect((await restoreBackup(backup, target)).copies).toBe(4);
    const copied = 'Test colours (from a backup)';
    expect(await runs.results(RUN)).toMatchObject({ run: cut, answers: [] });
    const copy = (await runs.list()).find(({ pack }) => pack.title === copied);
    expect((await runs.results(copy.id)).answers).toHaveLength(6);
    const packs = await database.getAll('packs');
    expect(packs.map(({ pack }) => [pack.title, pack.questions.length]).sort()).toEqual([
      [copied, 6],
      ['Test colours', 0],
    ]);
    const titles = (await database.getAll('lessons')).map(({ title }) => title);
    expect(titles.sort()).toEqual(['Older', 'Test lesson (from a backup)']);
    const projects = await drafts.list();
    expect(projects.map(({ about, questions }) => [about.title, questions]).sort()).toEqual([
      [copied, 7],
      ['Test colours', 6],
    ]);
    const { id } = projects.find(({ about }) => about.title === copied).about;
    expect(aboutOf(await drafts.load(id)).id).toBe(id);
    expect(await database.count('files', [`studio-${id}`, 'one.mp4'])).toBe(1);

    const again = await restoreBackup(backup, target);
    expect([again.copies, addedBy(again)]).toEqual([0, {}]);
  });

  test('a newer lesson, a grown project and an erased participant stay as they are', async () => {
    const target = await profile(version2);
    const { database } = target;
    const lesson = await database.get('lessons', LESSON);
    await database.put(
      'lessons',
      { ...lesson, items: [], changedAtMs: lesson.changedAtMs + 1 },
      LESSON,
    );
    await new DraftStore(database).save(PROJECT, [
      { kind: 'patch', table: 'about', id: PROJECT, fields: { authors: 'Me' } },
    ]);
    const studies = new StudyStore(database);
    await studies.putWithoutRemoved({
      ...(await studies.get(STUDY)),
      removed: [keyOf('returns')[1]],
    });
    await new RunStore(database).remove(`study-${STUDY}-full`);
    const before = await contents(target);
    await restoreBackup(backup, target);
    expect(await contents(target)).toEqual(before);
  });

  test('the later of two verdicts, and of a removal and its undoing, holds', async () => {
    const [who, key] = [keyOf('returns')[1], keyOf('ratings')[1]];
    async function decided(isRemoved: boolean, atMs: number) {
      const source = await profile(version2);
      const store = new StudyStore(source.database);
      await store.putWithoutRemoved(withRemoved(await store.get(STUDY), [who], isRemoved, atMs));
      await store.putReviews(STUDY, [[key, { accepted: !isRemoved, atMs, ofModel: false }]]);
      return { ...source, store };
    }
    for (const [heldMs, savedMs] of [
      [1, 2],
      [2, 1],
    ]) {
      const [target, source] = [await decided(true, heldMs), await decided(false, savedMs)];
      await restoreBackup(await backupOf(source), target);
      const { store } = target;
      const isBack = savedMs > heldMs;
      expect((await store.get(STUDY)).removed).toEqual(isBack ? [] : [who]);
      expect(await store.returns(STUDY)).toHaveLength(Number(isBack));
      expect((await store.reviews(STUDY)).get(key).accepted).toBe(isBack);
    }
  });
});

describe('interrupted', () => {
  /** Makes the first write to a table stop the restore. */
  const stopAt = (table: string, stop) => {
    const { put } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
      if (this.name === table) {
        spy.mockRestore();
        stop();
      }
      return put.apply(this, given);
    });
  };
  const fill = () => {
    throw new DOMException('', 'QuotaExceededError');
  };

  test.each(['studies', 'files'])(
    'by full storage at %s, it is finished by a second restore',
    async (table) => {
      const target = await profile();
      stopAt(table, fill);
      expect((await restoreBackup(backup, target)).end).toBe('storage full');
      expect(await target.database.count('replies')).toBe(16);
      expect((await restoreBackup(backup, target)).end).toBe('finished');
      expect(await contents(target)).toEqual(await contents(await profile(version2)));
    },
  );

  test('by a click, it shows no run without its answers, and leaves none to another version', async () => {
    const target = await profile();
    const control = new AbortController();
    stopAt('answers', () => control.abort());
    expect((await restoreBackup(backup, target, { signal: control.signal })).end).toBe('cancelled');
    expect([await target.database.count('answers'), await target.database.count('runs')]).toEqual([
      24, 0,
    ]);

    const other = await profile(version2);
    await other.database.clear('answers');
    await restoreBackup(await backupOf(other), target);
    expect(await target.database.count('answers')).toBe(0);
  });

  test('a cancelled backup gives no file', async () => {
    const control = new AbortController();
    const saving = backupOf(await profile(version2), {
      signal: control.signal,
      onProgress: () => control.abort(),
    });
    await expect(saving).rejects.toThrow();
  });
});

describe('packs and runs in pages', () => {
  async function everything({ database }) {
    const [packs, runs] = [new PackStore(database), new RunStore(database)];
    return Promise.all([
      ...(await packs.ids()).map((id) => packs.get(id)),
      ...(await runs.list()).map(({ id }) => runs.results(id)),
    ]);
  }
  const wholeCount = async ({ database }) =>
    [...(await database.getAll('packs')), ...(await database.getAll('runs'))].filter((each) =>
      Array.isArray((each.questions ? each : each.pack).questions),
    ).length;
  async function expectOnlyPagesInUse({ database }) {
    const headers = [...(await database.getAll('packs')), ...(await database.getAll('runs'))];
    const used = headers.flatMap((each) => Object.values(each.pages ?? each.pack.pages ?? {}));
    expect(await database.getAllKeys('pages')).toEqual([...new Set(used.flat())].sort());
  }

  test('what release 0.1 stored reads the same after two tabs have paged it at once', async () => {
    const source = await profile(inUse);
    const before = JSON.stringify(await everything(source));
    const otherTab = await openDatabase(source.database.name);
    await Promise.all([pageWholeRecords(source.database), pageWholeRecords(otherTab)]);
    expect(await wholeCount(source)).toBe(0);
    expect(JSON.stringify(await everything(source))).toBe(before);
    await expectOnlyPagesInUse(source);
  });

  test('a full disk at any write loses nothing, and the next try finishes', async () => {
    const source = await profile(version2);
    const before = await everything(source);
    const { put } = IDBObjectStore.prototype;
    let room = 0;
    const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
      if (room-- <= 0) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    });
    onTestFinished(() => spy.mockRestore());
    let tries = 0;
    while (await wholeCount(source)) {
      room = tries++;
      await pageWholeRecords(source.database);
      expect(await everything(source)).toEqual(before);
      await expectOnlyPagesInUse(source);
    }
    expect(tries).toBeGreaterThan(3);
  });

  test('runs share pages, keep fields of any name, and take their own pages with them', async () => {
    const source = await profile();
    const { database } = source;
    const runs = new RunStore(database);
    const questions = Array.from({ length: 450 }, (_, at) => question({ id: `q${at}` }));
    const run = { ...results(questions, []).run, later: [{ endSeconds: Infinity }], also: 1 };
    await runs.put({ ...run, id: 'a' });
    const once = await database.count('pages');
    await runs.put({ ...structuredClone(run), id: 'b' });
    expect(await database.count('pages')).toBe(once);
    await runs.put({ ...run, id: 'b', questions: questions.with(449, question({ id: 'other' })) });
    expect(await database.count('pages')).toBe(once + 1);
    await runs.remove('b');
    await expectOnlyPagesInUse(source);
    expect(await runs.get('a')).toEqual({ ...run, id: 'a' });
    const { pages } = await database.get('runs', 'a');
    expect(await database.get('pages', pages.later[0])).toEqual(run.later);
    expect(await database.get('pages', pages.questions[2])).toEqual(questions.slice(400));
    await runs.remove('a');
    expect(await database.count('pages')).toBe(0);
  });

  test('a list never shows the summary of other answers than those that are stored', async () => {
    const target = await profile(version2);
    const runs = new RunStore(target.database);
    const listed = async () => (await runs.list()).find(({ id }) => id === RUN).summary;
    const summarise = (read) => runs.summarise(read, summaryOf(buildReport(read)));
    const read = await runs.results(RUN);
    await summarise(read);
    expect(await listed()).toMatchObject({ complete: true, coverage: { scored: 6 } });

    await runs.putAnswer(RUN, {
      kind: 'failed',
      questionId: read.answers[0].questionId,
      message: '',
    });
    await summarise(read);
    expect(await listed()).toBeUndefined();
    await summarise(await runs.results(RUN));
    expect(await listed()).toMatchObject({ complete: false, coverage: { scored: 5 } });
    await restoreBackup(backup, target);
    expect(await listed()).toBeUndefined();
  });
});

describe('a file from outside', () => {
  const flipped = async () => {
    const bytes = await backup.bytes();
    bytes[new TextDecoder('latin1').decode(bytes).indexOf('Test subtitle one')] ^= 1;
    return new File([bytes], 'backup.zip');
  };

  test.each([
    ['empty', () => new File([], 'backup.zip'), 'is cut short'],
    ['cut short', () => new File([backup.slice(0, -300)], 'backup.zip'), 'is cut short'],
    ['no zip', () => new File(['{"format":1}'], 'backup.zip'), 'is not a Throughline backup'],
    ['another zip', () => manifestAlone({ kind: 'other' }), 'is not a Throughline backup'],
    ['newer', () => manifestAlone({ format: 2, tables: 0 }), 'has format 2'],
    ['of a newer database', () => manifestAlone({ databaseVersion: 99 }), 'was saved by a newer'],
    [
      'of an unknown table',
      () => manifestAlone({ tables: { notes: [1] } }),
      'was saved by a newer',
    ],
    ['one bit off', flipped, 'is damaged at blobs/'],
    [
      'without a video',
      () =>
        edited(
          backup,
          inFile('blobs/3', () => undefined),
        ),
      'is damaged at blobs/3 (it is missing)',
    ],
    [
      'short of a line',
      () =>
        edited(
          backup,
          inFile('tables/answers/0.jsonl', (text) => text.replace(/.*\n/, '')),
        ),
      'is damaged at tables/answers/0.jsonl (23 of 24 records)',
    ],
  ])('that is %s is refused before anything is stored', async (_, make, message) => {
    const target = await profile();
    await expect(restoreBackup(await make(), target)).rejects.toThrow(`backup.zip ${message}`);
    expect(Object.values(await contents(target)).flat()).toEqual([]);
    expect(target.settings).toHaveLength(0);
  });

  test('a record that no screen could open, or that links to a script, is left out and counted', async () => {
    const target = await profile();
    const file = await edited(backup, (path, text) => {
      if (path.includes('/packs/'))
        return text.replace('"id":"one.mp4"', '$&,"url":"javascript:0"');
      return path.includes('/runs/') ? text.replace('"questions":[', '$&7,') : text;
    });
    expect((await restoreBackup(file, target)).unfit).toEqual({ packs: 1, runs: 1 });
    expect([await target.database.count('runs'), await target.database.count('answers')]).toEqual([
      3, 18,
    ]);
  });

  test('no key leaves, and no key or server arrives', async () => {
    const settings = {
      'throughline:key:https://api.openai.com': 'secret',
      'throughline:locked-key:https://api.openai.com': 'secret',
      'throughline:tab-keys': 'secret',
      neighbour: 'secret',
      'throughline:studio:keys-off': 'yes',
      'throughline:last:judge': '{"provider":"openai","baseUrl":"https://api.openai.com/v1"}',
      'throughline:last:model': '{"provider":"openai","baseUrl":"https://other.example/v1"}',
    };
    const source = await profile();
    Object.assign(source.settings, settings);
    await edited(await backupOf(source), (_, text) => void expect(text).not.toContain('secret'));

    const target = await profile();
    const restored = await restoreBackup(await manifestAlone({ settings }), target);
    expect(Object.keys(target.settings).sort()).toEqual([
      'throughline:last:judge',
      'throughline:studio:keys-off',
    ]);
    expect(restored.settings.refusedServers).toEqual(['https://other.example']);
  });
});
