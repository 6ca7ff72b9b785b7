import type { StoredFile } from '../stored-file';
import type { UnitVectors } from '../vectors';
import type { PictureEncoder } from './clip';

/** A loaded model that gives one vector for a whole text, and perhaps one for a picture. */
export interface Towers {
  text(text: string): Promise<UnitVectors>;
  vision?: Omit<PictureEncoder, 'dispose'>;
}

/** For a file that is stored without gaps. */
export const wholeFile = (file: StoredFile): Blob => new Blob(file.map(({ data }) => data));
