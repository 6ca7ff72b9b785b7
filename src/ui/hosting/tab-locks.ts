interface Claim {
  name: string;
  mode: LockMode;
  grant(): void;
}

type Work<Result> = (lock: Lock | null) => Result;

/** Web Locks within one tab, for a browser that has none between tabs. */
export class TabLocks {
  readonly #held = new Set<Claim>();
  readonly #waiting = new Set<Claim>();

  async request<Result>(
    name: string,
    ...rest: [Work<Result>] | [LockOptions, Work<Result>]
  ): Promise<Awaited<Result>> {
    const [{ mode = 'exclusive', ifAvailable, signal }, work]: [LockOptions, Work<Result>] =
      rest.length === 1 ? [{}, rest[0]] : rest;
    signal?.throwIfAborted();
    const claim: Claim = { name, mode, grant: () => {} };
    if (ifAvailable && !this.#isFree(claim)) return await work(null);
    try {
      await new Promise<void>((resolve, reject) => {
        const abort = (): void => reject(signal!.reason);
        signal?.addEventListener('abort', abort);
        claim.grant = () => {
          signal?.removeEventListener('abort', abort);
          resolve();
        };
        this.#waiting.add(claim);
        this.#grantFree();
      });
      return await work({ name, mode });
    } finally {
      this.#held.delete(claim);
      this.#waiting.delete(claim);
      this.#grantFree();
    }
  }

  async query(): Promise<LockManagerSnapshot> {
    const described = (claims: Set<Claim>): LockInfo[] =>
      [...claims].map(({ name, mode }) => ({ name, mode }));
    return { held: described(this.#held), pending: described(this.#waiting) };
  }

  #isFree(claim: Claim): boolean {
    const first = [...this.#waiting].find(({ name }) => name === claim.name) ?? claim;
    const conflicts = ({ name, mode }: Claim): boolean =>
      name === claim.name && (mode === 'exclusive' || claim.mode === 'exclusive');
    return first === claim && ![...this.#held].some(conflicts);
  }

  #grantFree(): void {
    for (const claim of this.#waiting) {
      if (!this.#isFree(claim)) continue;
      this.#waiting.delete(claim);
      this.#held.add(claim);
      claim.grant();
    }
  }
}

export function provideLocks(): void {
  if (!navigator.locks) Object.defineProperty(navigator, 'locks', { value: new TabLocks() });
}
