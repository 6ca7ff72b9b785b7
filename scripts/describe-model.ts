// Writes a model's sizes and hashes into its list in models/, from a folder of its published files:
// npx tsx scripts/describe-model.ts ID FOLDER
import { openAsBlob, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeFiles } from '../src/inference/describe-files';
import type { Entry, HubModel } from '../src/inference/manifest';
import { writeJson } from './write-json';

const [id, folder] = process.argv.slice(2);
const modelsFolder = join(import.meta.dirname, '../models');
const lists = readdirSync(modelsFolder)
  .filter((name) => name.endsWith('.json'))
  .map((name) => {
    const entries: Entry<HubModel>[] = JSON.parse(readFileSync(join(modelsFolder, name), 'utf8'));
    return { name, entries, model: entries.find((listed) => listed.id === id) };
  });
const list = lists.find(({ model }) => model);
if (!list?.model || !folder) throw new Error("Give a listed model's id, then its folder.");

const contents = await Promise.all(
  Object.entries(list.model.files).map(async ([role, { name }]) => [
    role,
    await openAsBlob(join(folder, name)),
  ]),
);
list.model.files = await describeFiles(list.model, Object.fromEntries(contents));
await writeJson(`models/${list.name}`, list.entries);
