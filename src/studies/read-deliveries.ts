import { messageOf } from '../base/message-of';
import { baseName, extensionOf } from '../base/paths';
import { decodeText } from '../formats/decode-text';
import { LimitError, requireExpansion, requireWithin } from '../formats/limits';
import { fileEntries, unpack } from '../formats/zip-entries';
import { isClutter } from '../pack/file-kinds';
import type { Delivery } from './collect';
import { TRIAL_NOTE } from './datapipe';
import { findCodes } from './find-codes';

const LARGEST_BYTES = 50e6;
/** What DataPipe and Dataverse leave among the answers. */
const NO_RETURN = /^(dataset_description\.json|MANIFEST\.TXT)$/;

const isWanted = (path: string): boolean => !isClutter(path) && !NO_RETURN.test(baseName(path));
const isZip = (path: string): boolean => extensionOf(path) === 'zip';
const isTrial = (given: Delivery): boolean =>
  'text' in given && given.text.includes(TRIAL_NOTE) && !findCodes(given.text).length;

/** The text of each file, and of those in a zip, as a course site, a form or DataPipe has them. */
export async function readDeliveries(files: { path: string; file: Blob }[]): Promise<Delivery[]> {
  const deliveries: Delivery[][] = [];
  for (const { path, file } of files.filter(({ path }) => isWanted(path))) {
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    const totals = { entries: 0, packedBytes: file.size, unpackedBytes: 0 };
    deliveries.push(
      isZip(path)
        ? await readZip(path, file, totals).catch((error) => [unreadable(path, error)])
        : [await readOne(path, file.size, bytes)],
    );
  }
  return deliveries.flat().filter((given) => !isTrial(given));
}

/** DataPipe zips older answers, and the storage zips those again. Rejects with a `LimitError`. */
async function readZip(
  path: string,
  file: Blob,
  totals: { entries: number; packedBytes: number; unpackedBytes: number },
  depth = 1,
): Promise<Delivery[]> {
  requireWithin('zipDepth', depth);
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const options = { filenameValidation: 'tolerant', useWebWorkers: false } as const;
  const reader = new ZipReader(new BlobReader(file), options);
  const entries = await fileEntries(reader, 'packFiles', totals)
    .then((all) => all.filter(({ filename }) => isWanted(filename)))
    .catch((error) => (error instanceof LimitError ? Promise.reject(error) : undefined));
  if (!entries) return [{ name: path, problem: 'This zip is cut short or damaged.' }];

  const deliveries: Delivery[][] = [];
  for (const entry of entries) {
    const [name, size] = [`${path}/${entry.filename}`, entry.uncompressedSize];
    if (size <= LARGEST_BYTES) {
      requireExpansion('text', totals.packedBytes, (totals.unpackedBytes += size));
    }
    const inner = isZip(name) && size <= LARGEST_BYTES && (await unpack(entry).catch(() => null));
    deliveries.push(
      inner
        ? await readZip(name, new Blob([inner as BlobPart]), totals, depth + 1)
        : [await readOne(name, size, () => unpack(entry))],
    );
  }
  return deliveries.flat();
}

const unreadable = (name: string, error: unknown): Delivery => ({
  name,
  problem: `This file could not be read: ${messageOf(error)}.`,
});

async function readOne(
  name: string,
  size: number,
  bytes: () => Promise<Uint8Array>,
): Promise<Delivery> {
  try {
    if (size > LARGEST_BYTES) throw new Error('it is far too large to be a return');
    const isWorkbook = /^(xlsx?|ods)$/.test(extensionOf(name));
    return { name, text: await (isWorkbook ? workbookText : decodeText)(await bytes()) };
  } catch (error) {
    return unreadable(name, error);
  }
}

async function workbookText(bytes: Uint8Array): Promise<string> {
  const [{ utils }, { openWorkbook }] = await Promise.all([
    import('@e965/xlsx'),
    import('../pack/tables/open-workbook'),
  ]);
  return Object.values((await openWorkbook(bytes)).Sheets)
    .map((sheet) => utils.sheet_to_csv(sheet))
    .join('\n');
}
