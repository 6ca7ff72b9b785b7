import manifest from '../../models/manifest.json';

export type Precision = 'fp32' | 'int8';

export interface ModelFile {
  name: string;
  /** The size of the whole file, as published. */
  bytes: number;
  /** The stretches that the model needs, in order. Each is checked and stored on its own. */
  parts: [start: number, bytes: number, sha256: string][];
}

export interface LocalModel {
  id: string;
  label: string;
  use: 'bertscore' | 'clip';
  /** An ISO 639-1 code. */
  language: string;
  repository: string;
  revision: string;
  /** How many transformer blocks are run. */
  layer: number;
  /** The first is the default. */
  precisions: Precision[];
  downloadBytes: number;
  licence: string;
  network: {
    kind: 'roberta' | 'bert' | 'clip';
    headSize: number;
    normEpsilon: number;
    /** Start and end tokens included. */
    maxTokens: number;
  };
  files: { tokenizer: ModelFile; weights: ModelFile };
  /** Scores that the reference tool gives to fixed inputs; every load must reproduce them. */
  selfCheck: {
    pairs: { candidate: string; reference: string }[];
    expected: number[];
    tolerance: Partial<Record<Precision, number>>;
  };
}

export type ManifestEntry = Omit<LocalModel, 'downloadBytes'>;

export function listedModel(entry: ManifestEntry): LocalModel {
  const parts = Object.values(entry.files).flatMap((file) => file.parts);
  return { ...entry, downloadBytes: parts.reduce((sum, [, bytes]) => sum + bytes, 0) };
}

// TypeScript reads a JSON tuple as a list, so a unit test checks the manifest's shape instead.
export const LOCAL_MODELS: LocalModel[] = (manifest as unknown as ManifestEntry[]).map(listedModel);
