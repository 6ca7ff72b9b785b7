import manifest from '../../models/manifest.json';

/** Files are checked, stored and resumed in parts of this size. */
export const PART_BYTES = 32 * 1024 * 1024;

export type Precision = 'fp32' | 'int8';

export interface ModelFile {
  name: string;
  bytes: number;
  /** SHA-256 of each part, in order. */
  parts: string[];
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

export const LOCAL_MODELS: LocalModel[] = (manifest as Omit<LocalModel, 'downloadBytes'>[]).map(
  (model) => ({ ...model, downloadBytes: model.files.tokenizer.bytes + model.files.weights.bytes }),
);
