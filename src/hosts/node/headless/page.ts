// This file and its folder are the part of the command line that runs in the browser.
import { messageOf } from '../../../base/message-of';
import type { MetricProgress } from '../../../scoring/metrics/types';
import { mediaApi, videoFiles } from './page/media';
import { fileInputs, generationApi, metricsApi, retrievalApi } from './page/models';

export interface HostApi {
  progress(progress: MetricProgress): void;
  loadJpegs(video: string): Promise<Uint8Array<ArrayBuffer>[]>;
}

/** Playwright would add a stack trace to a thrown message, so errors travel as values. */
export type Outcome = { kind: 'value'; value: unknown } | { kind: 'error'; message: string };

declare global {
  interface Window {
    throughline: {
      call(name: keyof HeadlessApi, args: unknown[]): Promise<Outcome>;
      newFileInput(key: string): HTMLInputElement;
    };
    askHost<Name extends keyof HostApi>(
      name: Name,
      ...args: Parameters<HostApi[Name]>
    ): Promise<Awaited<ReturnType<HostApi[Name]>>>;
  }
}

const api = { ...mediaApi, ...metricsApi, ...retrievalApi, ...generationApi };

export type HeadlessApi = typeof api;

window.throughline = {
  async call(name, args) {
    try {
      return { kind: 'value', value: await Reflect.apply(api[name], undefined, args) };
    } catch (error) {
      return { kind: 'error', message: messageOf(error) };
    }
  },
  newFileInput(key) {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    fileInputs.set(key, input);
    key.split('\0').forEach((source, at) => videoFiles.set(source, () => input.files![at]!));
    return document.body.appendChild(input);
  },
};
