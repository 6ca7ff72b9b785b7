// Writes a model's sizes and hashes into models/manifest.json, from a folder of its published files:
// npx tsx scripts/describe-model.ts ID FOLDER
import { openAsBlob, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeFiles } from '../src/inference/describe-files';
import type { ManifestEntry } from '../src/inference/manifest';
import { writeJson } from './write-json';

const path = join(import.meta.dirname, '../models/manifest.json');
const manifest: ManifestEntry[] = JSON.parse(readFileSync(path, 'utf8'));
const [id, folder] = process.argv.slice(2);
const model = manifest.find((listed) => listed.id === id);
if (!model || !folder) throw new Error("Give a model's id in the manifest, then its folder.");

model.files = await describeFiles(model, {
  tokenizer: await openAsBlob(join(folder, model.files.tokenizer.name)),
  weights: await openAsBlob(join(folder, model.files.weights.name)),
});
await writeJson('models/manifest.json', manifest);
