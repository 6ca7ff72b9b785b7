import type { Hardware } from '../hardware';
import type { LocalModel, Precision } from '../manifest';
import type { Picture } from '../pictures';
import type { ReadTensor } from '../safetensors';
import type { UnitVectors } from '../vectors';

export interface NetworkSource<Model = LocalModel> extends Hardware {
  model: Model;
  precision: Precision;
  read: ReadTensor;
}

export interface PictureEncoder {
  /** Of the square that the network sees. */
  sidePixels: number;
  /** One vector for each picture. They are opened a batch at a time, so memory stays flat. */
  embed(pictures: (() => Promise<Picture>)[]): Promise<UnitVectors>;
  dispose(): Promise<void>;
}

/** A loaded model that gives one vector for a whole text, and perhaps one for a picture. */
export interface Towers {
  text(text: string): Promise<UnitVectors>;
  vision?: Omit<PictureEncoder, 'dispose'>;
  dispose(): Promise<void>;
}
