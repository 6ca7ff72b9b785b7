import type { ModelFile } from './manifest';

export interface Span {
  start: number;
  bytes: number;
}

export interface FilePart extends Span {
  sha256: string;
}

export const endOf = ({ start, bytes }: Span): number => start + bytes;

export function partsOf(file: ModelFile): FilePart[] {
  return file.parts.map(([start, bytes, sha256]) => ({ start, bytes, sha256 }));
}

export async function sha256Hex(data: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
