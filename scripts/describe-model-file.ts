// Prints a file's entry for models/manifest.json: npx tsx scripts/describe-model-file.ts FILE
import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { describeFile } from '../src/inference/file-parts';

const path = process.argv[2];
if (!path) throw new Error('Name the file to describe.');
console.log(JSON.stringify(await describeFile(basename(path), await openAsBlob(path)), null, 2));
