import type { LocalModel, Precision } from '../manifest';
import type { ReadTensor } from '../safetensors';

export interface NetworkSource<Model = LocalModel> {
  model: Model;
  precision: Precision;
  read: ReadTensor;
  /** Without one, the network runs on WebAssembly. */
  gpu?: GPUDevice;
}
