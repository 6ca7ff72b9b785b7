import type { ApiKey } from './api-key';
import type { Clock } from './clock';
import type { Gate } from './gate';
import type { Ledger } from './ledger';
import type { Network } from './outage';
import type { Price } from './prices';
import type { ReplyKeeper } from './reply-keeper';
import type { AskEvent, AttemptLog } from './types';

/** What all the requests of one `ask` share. */
export interface Shared {
  key: ApiKey | undefined;
  fetch: typeof fetch;
  clock: Clock;
  network: Network;
  random(): number;
  timeoutMs: number;
  flexTimeoutMs: number;
  price: Price | null;
  gate: Gate;
  ledger: Ledger | undefined;
  keeper: ReplyKeeper;
  attempts: AttemptLog;
  emit(event: AskEvent): void;
  /** Ends all sending, for good. */
  halt(message: string): void;
}
