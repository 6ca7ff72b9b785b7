import { version } from '../../../package.json';
import type { GpuAdapter } from '../../inference/gpu';
import { describeThreads } from '../settings/device';
import type { Facts } from './result-text';

/** Edge's and Opera's descriptions name Chrome too, and Chrome's names Safari. */
const BROWSERS = {
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Version: 'Safari',
};
const SYSTEMS = /Windows|Android|iPhone|iPad|Mac|CrOS|Linux/g;

function describeBrowser(agent: string): string {
  const system = agent.match(SYSTEMS)?.find((name, _, all) => name !== 'Linux' || all.length === 1);
  for (const [token, name] of Object.entries(BROWSERS)) {
    const release = new RegExp(`${token}/(\\d+)`).exec(agent)?.[1];
    if (release) return `${name} ${release}${system ? ` on ${system}` : ''}`;
  }
  return agent;
}

export const machineFacts = ({ offer, name }: GpuAdapter): Facts => [
  ['Browser', describeBrowser(navigator.userAgent)],
  ['WebGPU adapter', offer === 'none' ? 'None' : `${name} (${offer})`],
  ['WebAssembly', describeThreads()],
  ['Processor', `${navigator.hardwareConcurrency} logical cores`],
  ['Version', version],
];
