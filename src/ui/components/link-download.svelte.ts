import { fetchWithAllowance } from '../../pack/remote/hosted-request';

/** Holds a large download that a link has started until the person agrees. */
class LinkDownload {
  question = $state.raw<{ host: string; agree(): void }>();

  /** For opening one link. An earlier link's question is dropped, so its download never goes on. */
  newFetch(): typeof fetch {
    this.question = undefined;
    return fetchWithAllowance(fetch.bind(window), async (host) => {
      await new Promise<void>((agree) => (this.question = { host, agree }));
      this.question = undefined;
    });
  }
}

export const linkDownload = new LinkDownload();
