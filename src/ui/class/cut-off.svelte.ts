/** A connection that comes straight back is not worth a warning. */
const PATIENCE_MS = 3000;

/** Tells whether a connection has been down for a while. Call it while a component starts. */
export function watchCutOff(isDown: () => boolean): () => boolean {
  let isCutOff = $state(false);
  const down = $derived(isDown());
  $effect(() => {
    isCutOff = false;
    if (!down) return;
    const timer = setTimeout(() => (isCutOff = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
  return () => isCutOff;
}
