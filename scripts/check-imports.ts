// Holds the layers, and keeps cycles out. See "How it fits together" in docs/contributing.md.
import { cp, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cruise, type IRegularForbiddenRuleType as Rule } from 'dependency-cruiser';

/** A folder of src/ may import only those before it. */
const LAYERS = [
  'base',
  'formats',
  'pack',
  'generator',
  'media',
  'inference',
  'retrieval',
  'providers',
  'scoring',
  'benchmarks',
  'methods',
  'settings',
  'evaluation',
  'reports',
  'authoring',
  'lessons',
  'studies',
  'hosts',
];

/** Each may import every layer, and no other view. */
const VIEWS = ['ui', 'cli', 'library'];

const within = (...folders: string[]): string => `^src/(${folders.join('|')})/`;

const forbid = (name: string, from: Rule['from'], to: Rule['to']): Rule => ({
  name,
  severity: 'error',
  from,
  to,
});

const onlyImports = (from: string, folders: string[]): Rule =>
  forbid('layers', { path: from }, { path: '^src/', pathNot: within(...folders) });

const RULES = [
  forbid('no-cycle', {}, { circular: true }),
  ...LAYERS.map((layer, at) => onlyImports(within(layer), LAYERS.slice(0, at + 1))),
  ...VIEWS.map((view) => onlyImports(within(view), [...LAYERS, view])),
  onlyImports('^workers/', LAYERS.slice(0, LAYERS.indexOf('hosts'))),
  forbid('folder-without-a-layer', { path: '^src/', pathNot: within(...LAYERS, ...VIEWS) }, {}),
  forbid('svelte-only-in-ui', { pathNot: within('ui') }, { path: '^svelte(/|$)' }),
  forbid('idb-only-in-its-host', { pathNot: within('hosts/browser') }, { path: '^idb(/|$)' }),
];

/** dependency-cruiser would compile a component, and so miss its imports of types. */
async function replaceWithItsCode(component: string): Promise<void> {
  const source = await readFile(component, 'utf8');
  const parts = source.matchAll(/<script(?:"[^"]*"|[^">])*>([^]*?)<\/script>|\bimport\('[^']*'\)/g);
  await writeFile(`${component}.ts`, [...parts].map(([all, script]) => script ?? all).join(';\n'));
  await rm(component);
}

const FOLDERS = ['src', 'workers'];
const copy = await mkdtemp(join(tmpdir(), 'throughline-imports-'));
try {
  for (const folder of FOLDERS) await cp(folder, join(copy, folder), { recursive: true });
  for (const path of await readdir(copy, { recursive: true }))
    if (path.endsWith('.svelte')) await replaceWithItsCode(join(copy, path));

  const { output, exitCode } = await cruise(FOLDERS, {
    baseDir: await realpath(copy),
    tsPreCompilationDeps: true,
    validate: true,
    ruleSet: { forbidden: RULES },
    outputType: 'err',
  });
  console.log(output);
  process.exitCode = exitCode ? 1 : 0;
} finally {
  await rm(copy, { recursive: true });
}
