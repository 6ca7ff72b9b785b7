/** The samples of a 16-bit WAV file, from -1 to 1. */
export function wavSamples(file: Uint8Array): Float32Array {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  let at = 12;
  while (String.fromCharCode(...file.subarray(at, at + 4)) !== 'data') {
    at += 8 + view.getUint32(at + 4, true);
  }
  const length = view.getUint32(at + 4, true) / 2;
  return Float32Array.from({ length }, (_, n) => view.getInt16(at + 8 + 2 * n, true) / 2 ** 15);
}

/** The amplitude of one pitch in 16 kHz samples. */
export function amplitudeAt(samples: Float32Array, hertz: number): number {
  let [real, imaginary] = [0, 0];
  samples.forEach((value, index) => {
    real += value * Math.cos((2 * Math.PI * hertz * index) / 16_000);
    imaginary += value * Math.sin((2 * Math.PI * hertz * index) / 16_000);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** Which seconds of the `tones` videos in tests/fixtures/media can be heard anywhere in these samples. */
export function secondsHeard(samples: Float32Array): number[] {
  const windows = Array.from({ length: Math.floor(samples.length / 3200) }, (_, index) =>
    samples.subarray(index * 3200, (index + 1) * 3200),
  );
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((second) =>
    windows.some((window) => amplitudeAt(window, 400 + 100 * second) > 0.05),
  );
}
