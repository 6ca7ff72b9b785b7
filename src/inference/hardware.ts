/** What a worker runs its model on. */
export interface Hardware {
  /** Without one, the model runs on WebAssembly. */
  gpu?: GPUDevice;
  threads: number;
}
