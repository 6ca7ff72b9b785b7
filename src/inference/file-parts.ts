import { PART_BYTES, type ModelFile } from './manifest';

export interface FilePart {
  sha256: string;
  start: number;
  bytes: number;
}

export function partsOf(file: ModelFile): FilePart[] {
  return file.parts.map((sha256, index) => {
    const start = index * PART_BYTES;
    return { sha256, start, bytes: Math.min(PART_BYTES, file.bytes - start) };
  });
}

export async function sha256Hex(data: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The manifest's entry for a file. */
export async function describeFile(name: string, content: Blob): Promise<ModelFile> {
  const parts: string[] = [];
  for (let start = 0; start < content.size; start += PART_BYTES) {
    parts.push(await sha256Hex(await content.slice(start, start + PART_BYTES).arrayBuffer()));
  }
  return { name, bytes: content.size, parts };
}
