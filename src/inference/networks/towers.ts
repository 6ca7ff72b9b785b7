import type { UnitVectors } from '../vectors';
import type { PictureEncoder } from './clip';

/** A loaded model that gives one vector for a whole text, and perhaps one for a picture. */
export interface Towers {
  text(text: string): Promise<UnitVectors>;
  vision?: Omit<PictureEncoder, 'dispose'>;
  dispose(): Promise<void>;
}
