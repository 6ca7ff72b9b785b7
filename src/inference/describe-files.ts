import { endOf, sha256Hex, type Span } from './file-parts';
import type { Entry, HubModel, ModelFile } from './manifest';
import { readTensorIndex } from './safetensors';

export interface PartSizes {
  /** What a failed download loses at most, and what is held in memory to be hashed. */
  maxBytes: number;
  /** A smaller gap between needed tensors costs less to fetch than another request would. */
  minGapBytes: number;
}

const PART_SIZES: PartSizes = { maxBytes: 32 * 2 ** 20, minGapBytes: 2 ** 20 };

/** The manifest's `files` for a model, given the files as published. */
export async function describeFiles<Listed extends Entry<HubModel>>(
  model: Listed,
  contents: Record<keyof Listed['files'] | 'weights', Blob>,
  { maxBytes, minGapBytes }: PartSizes = PART_SIZES,
): Promise<Listed['files']> {
  const tensors = [...(await readTensorIndex([{ start: 0, data: contents.weights }]))];
  const header = { start: 0, bytes: Math.min(...tensors.map(([, { start }]) => start)) };
  const needed = tensors.filter(([name]) => isNeeded(name, model)).map(([, span]) => span);

  async function describe(name: string, content: Blob, spans: Span[]): Promise<ModelFile> {
    const parts: ModelFile['parts'] = [];
    for (const span of merged(spans, minGapBytes)) {
      for (let start = span.start; start < endOf(span); start += maxBytes) {
        const data = content.slice(start, Math.min(start + maxBytes, endOf(span)));
        parts.push([start, data.size, await sha256Hex(await data.arrayBuffer())]);
      }
    }
    return { name, bytes: content.size, parts };
  }

  const files: Record<string, ModelFile> = {};
  for (const [role, { name }] of Object.entries(model.files)) {
    const content = contents[role as keyof typeof contents];
    const spans = role === 'weights' ? [header, ...needed] : [{ start: 0, bytes: content.size }];
    files[role] = await describe(name, content, spans);
  }
  return files as Listed['files'];
}

function isNeeded(tensor: string, { use, layer = 0 }: { use: string; layer?: number }): boolean {
  if (use !== 'bertscore') return true;
  const block = /\.encoder\.layer\.(\d+)\./.exec(tensor);
  return block ? Number(block[1]) < layer : tensor.includes('.embeddings.');
}

function merged(spans: Span[], minGapBytes: number): Span[] {
  const runs: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && span.start - endOf(last) < minGapBytes) last.bytes = endOf(span) - last.start;
    else runs.push({ start: span.start, bytes: span.bytes });
  }
  return runs;
}
