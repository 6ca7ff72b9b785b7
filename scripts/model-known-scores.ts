// Writes the reference tools' scores into models/manifest.json (the self-checks) and into the
// fixture for the tests' tiny models. It needs Python and downloads the models:
// npx tsx scripts/model-known-scores.ts [tiny | ID…]
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fetchModel, hubDir, reference } from '../tests/interop/model-metrics/references';
import { EDGE_PAIRS, LONG_PAIR } from '../tests/support/model-cases';
import { REAL_MANIFEST, tinyManifest } from '../tests/support/tiny-manifest';
import { writeJson } from './write-json';

const asked = process.argv.slice(2);
const isAsked = (id: string): boolean => asked.length === 0 || asked.includes(id);

if (isAsked('tiny')) {
  const { entries, hub } = await tinyManifest();
  for (const [path, file] of hub) {
    await mkdir(dirname(join(hubDir, path)), { recursive: true });
    await writeFile(join(hubDir, path), new Uint8Array(await file.arrayBuffer()));
  }
  const known: Record<string, unknown> = {};
  for (const model of entries) {
    if (model.network.kind in known) continue;
    const { selfCheck, scores } = await reference(model, { pairs: [...EDGE_PAIRS, LONG_PAIR] });
    known[model.network.kind] = { selfCheck, scores };
  }
  await writeJson('tests/fixtures/models/tiny-scores.json', known);
}

for (const model of REAL_MANIFEST.filter(({ id }) => isAsked(id))) {
  await fetchModel(model);
  model.selfCheck.expected = (await reference(model)).selfCheck;
  await writeJson('models/manifest.json', REAL_MANIFEST);
}
