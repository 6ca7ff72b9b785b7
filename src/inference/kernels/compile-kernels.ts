import assemble from 'watr/compile';
import { multiplyKernel } from './multiply';
import { rowKernels } from './rows';
import { expanded, FUSED, UNFUSED } from './wat';

/** All that 32-bit addresses reach, in pages of 64 KiB. */
export const MAX_PAGES = 65_536;

/** Takes the first form that the browser accepts. Fusing needs relaxed SIMD, which Safari lacks. */
export function compileKernels(shared: boolean): Promise<WebAssembly.Module> {
  const binaries: Uint8Array<ArrayBuffer>[] = [FUSED, UNFUSED].map((madd) =>
    assemble(
      expanded(`(module
        (import "env" "memory" (memory 0 ${MAX_PAGES} ${shared ? 'shared' : ''}))
        ${multiplyKernel(madd)}
        ${rowKernels(madd)})`),
    ),
  );
  return WebAssembly.compile(
    binaries.find((binary) => WebAssembly.validate(binary)) ?? binaries.at(-1)!,
  );
}
