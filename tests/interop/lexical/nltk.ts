import { join } from 'node:path';
import { startPythonWorker, type PythonWorker } from '../python-worker';
import { nltkDataDir } from './wordnet-files';

export type Nltk = PythonWorker;

export const startNltk = (): Promise<Nltk> =>
  startPythonWorker(join(import.meta.dirname, 'nltk_scores.py'), { NLTK_DATA: nltkDataDir() });
