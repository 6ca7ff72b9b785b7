/** Runs in the exported page. Without it the page still shows every table and question. */
export const PAGE_SCRIPT = `
const byId = (id) => document.getElementById(id);
const { sets, passages } = JSON.parse(byId('data').textContent);
const questions = [...document.querySelectorAll('.question')];
let chosen = null;
let origin = null;

function refresh() {
  const words = byId('search').value.trim().toLowerCase();
  let shown = 0;
  questions.forEach((question, at) => {
    const wanted = !chosen || chosen.has(String(at));
    question.hidden = !wanted || (words !== '' && !question.textContent.toLowerCase().includes(words));
    if (!question.hidden) shown += 1;
  });
  const title = origin ? origin.dataset.title + ': ' : '';
  byId('showing').textContent = title + shown + ' of ' + questions.length + ' shown';
  byId('all').hidden = byId('back').hidden = !origin;
}

function choose(opener) {
  origin = opener;
  chosen = opener && new Set(sets[opener.dataset.set].split(' '));
  byId('search').value = '';
  refresh();
  byId('questions').focus();
  byId('questions').scrollIntoView();
}

document.addEventListener('click', (event) => {
  const opener = event.target.closest('a[data-set]');
  if (!opener) return;
  event.preventDefault();
  choose(opener);
});
document.addEventListener('toggle', ({ target }) => {
  if (!target.dataset.prompt) return;
  const numbers = target.dataset.prompt.split(' ');
  target.querySelector('pre').textContent = numbers.map((at) => passages[at]).join('\\n\\n');
}, true);
byId('all').addEventListener('click', () => choose(null));
byId('back').addEventListener('click', () => origin.focus());
byId('search').addEventListener('input', refresh);
byId('tools').hidden = false;
refresh();
`;
