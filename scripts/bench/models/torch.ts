import { join } from 'node:path';
import { transformers4 } from '../../../tests/interop/model-metrics/references';
import { interopPython } from '../../../tests/interop/python';
import { startPythonWorker, type PythonWorker } from '../../../tests/interop/python-worker';
import { requireReferences } from '../race';

export interface Timed {
  seconds: number;
  numbers: number[];
  threads: number;
}

export async function startTorch(): Promise<PythonWorker> {
  requireReferences();
  return startPythonWorker(join(import.meta.dirname, 'torch_times.py'), {
    PYTHONPATH: await transformers4(await interopPython()),
    TRANSFORMERS_VERBOSITY: 'error',
  });
}
