// Another site on the same origin can read a tab's session storage once the tab goes there. It
// cannot read the state of this page's history entries, which survives a reload just as well.

const kept: unknown = history.state?.tabSecret;

/** A key that only this page, in this tab, has. */
export const tabSecret: Uint8Array<ArrayBuffer> =
  kept instanceof Uint8Array ? new Uint8Array(kept) : crypto.getRandomValues(new Uint8Array(32));

function keep(): void {
  if (String(history.state?.tabSecret) === String(tabSecret)) return;
  history.replaceState({ ...history.state, tabSecret }, '');
}

keep();
// Each change of route makes an entry with no state.
addEventListener('popstate', keep);
addEventListener('hashchange', keep);
