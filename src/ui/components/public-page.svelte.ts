import { isLoopback } from '../../pack/remote/hosted-request';
import { checkPage } from '../../studies/hosted-study';
import { attempt } from '../attempt';

const STORAGE_KEY = 'throughline.public-page';

/** Where other people reach Throughline. */
class PublicPage {
  /** Then this page's own address is of no use to them, and one must be typed. */
  readonly isElsewhere = isLoopback(new URL(location.href));
  typed = $state(localStorage.getItem(STORAGE_KEY) ?? '');

  async check(signal: AbortSignal): Promise<URL> {
    if (!this.isElsewhere) return checkPage(location.href, { fetch, signal });
    const page = await checkPage(this.typed, { fetch, signal });
    attempt(() => localStorage.setItem(STORAGE_KEY, this.typed));
    return page;
  }
}

export const publicPage = new PublicPage();
