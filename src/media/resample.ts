/** Lobes of the filter on each side of its centre. */
const LOBES = 12;
const STEPS_PER_LOBE = 512;
/** The filter is not a wall, so it starts to cut a little below the highest pitch that fits. */
const PASS_BAND = 0.92;

/** Half of a Hann-windowed sinc. */
const KERNEL = Float32Array.from({ length: LOBES * STEPS_PER_LOBE + 1 }, (_, step) => {
  const angle = (Math.PI * step) / STEPS_PER_LOBE;
  return step ? (Math.sin(angle) / angle) * (0.5 + 0.5 * Math.cos(angle / LOBES)) : 1;
});

/**
 * Adds `source` to `target`, whose first sample lies at position `start` of the source and whose
 * samples are `stride` positions apart. Workers have no Web Audio to do this.
 */
export function addResampled(
  target: Float32Array,
  source: Float32Array,
  start: number,
  stride: number,
): void {
  const scale = PASS_BAND * Math.min(1, 1 / stride);
  const reach = LOBES / scale;
  for (let index = 0; index < target.length; index++) {
    const centre = start + index * stride;
    const last = Math.min(source.length - 1, Math.floor(centre + reach));
    let sum = 0;
    for (let at = Math.max(0, Math.ceil(centre - reach)); at <= last; at++) {
      sum += source[at]! * KERNEL[Math.round(Math.abs(at - centre) * scale * STEPS_PER_LOBE)]!;
    }
    target[index]! += sum * scale;
  }
}
