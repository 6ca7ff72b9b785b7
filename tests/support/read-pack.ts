import { BENCHMARKS } from '../../src/benchmarks/list';
import type { InputFile } from '../../src/pack/files';
import { readPack as readWith } from '../../src/pack/read-pack';
import { openHostedPack as openWith } from '../../src/pack/remote/hosted';
import type { HostAccess } from '../../src/pack/remote/hosted-request';

/** As the page and the command read a pack. */
export const readPack = (inputs: InputFile[]) => readWith(inputs, BENCHMARKS);

export const openHostedPack = (address: string, access: HostAccess) =>
  openWith(address, access, BENCHMARKS);
