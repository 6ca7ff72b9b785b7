// Rebuilds the compact WordNet: npx tsx scripts/wordnet.ts NLTK_DATA/corpora/wordnet
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compactWordNet } from './wordnet-compact';

const folder = process.argv[2];
if (!folder)
  throw new Error('Name the folder that holds WordNet 3.0, as in nltk_data/corpora/wordnet.');

const target = resolve(import.meta.dirname, '../src/scoring/lexical/wordnet-3.0.json');
const compact = compactWordNet((name) => readFileSync(resolve(folder, name), 'utf8'));
writeFileSync(target, `${JSON.stringify(compact, null, 2)}\n`);
console.log(`Wrote ${target}`);
