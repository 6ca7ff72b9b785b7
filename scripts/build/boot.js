// Runs inline, before any file is fetched. It is ES5, so that every browser can say what is wrong.
(function () {
  // At /folder, with no slash, the page's files would be looked for beside the folder.
  if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
    var address = location.origin + location.pathname + '/' + location.search + location.hash;
    var visit = window.performance.getEntriesByType('navigation')[0];
    // A host that redirects to the address without the slash would do so for ever.
    if (visit && visit.redirectCount) history.replaceState(history.state, '', address);
    else return location.replace(address);
  }

  var isUnloaded = false;
  function note(event) {
    if (event.target.tagName === 'SCRIPT') isUnloaded = true;
  }

  function problem() {
    if (location.protocol === 'file:') {
      return 'It does not run from a file. Put this folder on a web host, or run "throughline".';
    }
    if (!isUnloaded) {
      return 'This browser is too old for it. Use a current Chrome, Edge, Firefox or Safari.';
    }
    return (
      'Its script did not load. Check your connection, then reload the page. If you host it, ' +
      'check that the assets folder is there and that .js files are served as JavaScript.'
    );
  }

  function explain() {
    if (document.querySelector('main')) return;
    var main = document.body.appendChild(document.createElement('main'));
    main.style.cssText = 'max-width:34rem;margin:4rem auto;padding:1rem;font-family:sans-serif';
    main.appendChild(document.createElement('h1')).textContent = 'Throughline could not start';
    main.appendChild(document.createElement('p')).textContent = problem();
  }

  window.addEventListener('error', note, true);
  document.addEventListener('DOMContentLoaded', explain);
})();
