// TypeScript's own types for a service worker cannot be loaded beside those for a page.

export interface LongEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends LongEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: LongEvent & { addRoutes?(rule: object): Promise<void> };
  activate: LongEvent;
  fetch: FetchEvent;
  message: LongEvent & MessageEvent<{ build?: string } | undefined>;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ): void;
}

export const scope = self as unknown as WorkerScope;
