// Writes the reference tools' scores into models/manifest.json (the self-checks) and into the
// fixture for the tests' tiny models. It needs Python and downloads the models:
// npx tsx scripts/model-known-scores.ts [tiny | ID…]
import {
  fetchModel,
  reference,
  tinyReferenceScores,
} from '../tests/interop/model-metrics/references';
import { REAL_MANIFEST } from '../tests/support/tiny-manifest';
import { writeJson } from './write-json';

const asked = process.argv.slice(2);
const isAsked = (id: string): boolean => asked.length === 0 || asked.includes(id);

if (isAsked('tiny')) {
  await writeJson('tests/fixtures/models/tiny-scores.json', await tinyReferenceScores());
}

for (const model of REAL_MANIFEST.filter(({ id }) => isAsked(id))) {
  await fetchModel(model);
  model.selfCheck.expected = (await reference(model)).selfCheck;
  await writeJson('models/manifest.json', REAL_MANIFEST);
}
