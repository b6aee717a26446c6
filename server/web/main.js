// Shows the view that the URL's fragment names: #/VIEW/ID?QUERY.

import { ApiError, become, explain, identity, isPassing, signUp } from './api.js';
import { archiveView } from './archive.js';
import { fill, h, icon, visible } from './dom.js';
import { friendsView, joinView, leagueView } from './friends.js';
import { learnView } from './learn.js';
import { applyTheme, exportForm, goodbyeView, linkForm, linkView, meView } from './me.js';
import { flush } from './outbox.js';
import { dailyView, puzzleView } from './play.js';
import { practiceView } from './practice.js';
import { raceView } from './race.js';
import { ranksView } from './ranks.js';
import { save } from './storage.js';
import { LANGUAGES, language, loadLanguage, t } from './text.js';
import { button, linkButton, page, reload, select } from './widgets.js';

const SECTIONS = /** @type {const} */ (['daily', 'practice', 'learn', 'ranks', 'friends', 'me']);
const DEAD_END_STATUSES = [400, 404, 409, 422];

/** @type {Record<string, {view: View, section: string, anonymous?: true} | undefined>} */
const ROUTES = {
  daily: { view: dailyView, section: 'daily' },
  archive: { view: archiveView, section: 'daily' },
  practice: { view: practiceView, section: 'practice' },
  puzzle: { view: puzzleView, section: 'practice' },
  learn: { view: learnView, section: 'learn', anonymous: true },
  ranks: { view: ranksView, section: 'ranks' },
  friends: { view: friendsView, section: 'friends' },
  league: { view: leagueView, section: 'friends' },
  race: { view: raceView, section: 'friends' },
  'join-league': { view: joinView('league'), section: 'friends' },
  'join-race': { view: joinView('race'), section: 'friends' },
  me: { view: meView, section: 'me' },
  link: { view: linkView, section: 'me', anonymous: true },
  goodbye: { view: goodbyeView, section: 'me', anonymous: true },
};

const [main, nav, header] = ['main', 'nav', 'header'].map(
  (tag) => /** @type {HTMLElement} */ (document.querySelector(tag)),
);
let visit = new AbortController();

/** @param {unknown} error @param {AbortSignal} signal */
function troubleView(error, signal) {
  if (isPassing(error)) addEventListener('online', reload, { signal });
  const code = error instanceof ApiError && error.code;
  const needsPlayer = code === 'unauthorized' || code === 'signup_closed';
  const deadEnd = error instanceof ApiError && DEAD_END_STATUSES.includes(error.status);
  const startAfresh = () => {
    become(null);
    reload();
  };
  return page(
    t(needsPlayer ? 'link.title' : 'trouble.title'),
    h(
      'div.card',
      h('p', explain(error)),
      needsPlayer && linkForm(),
      h(
        'div.row',
        code === 'unauthorized' && button(t('trouble.fresh'), startAfresh),
        code === 'player_banned' && exportForm(),
        deadEnd && linkButton(t('daily.title'), '#/daily', 'primary'),
        !needsPlayer && !deadEnd && button(t('retry'), reload, 'primary'),
        linkButton(t('help.learn'), '#/learn', 'quiet'),
      ),
    ),
  );
}

/** @param {Node} content */
function present(content) {
  const arriving = !main.hasChildNodes();
  const href =
    main.contains(document.activeElement) && document.activeElement?.getAttribute('href');
  fill(main, content);
  main.removeAttribute('aria-busy');
  document.title = `${main.querySelector('h1')?.textContent} · Gadoji`;
  if (arriving || document.activeElement?.matches('header select')) return;
  scrollTo(0, 0);
  const sameTab = [...main.querySelectorAll('a')].find((a) => a.getAttribute('href') === href);
  (sameTab ?? main).focus({ preventScroll: true });
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [path, search] = location.hash.split('?');
  const [, name, id = ''] = path.split('/');
  const target = Object.hasOwn(ROUTES, name || 'daily') ? ROUTES[name || 'daily'] : undefined;
  fill(
    nav,
    ...SECTIONS.map((section) =>
      h(
        'a',
        { href: `#/${section}`, 'aria-current': section === target?.section && 'page' },
        icon(section),
        t(`nav.${section}`),
      ),
    ),
  );
  main.setAttribute('aria-busy', 'true');
  try {
    // An ID goes into the API's paths, so it must not be able to name another one.
    if (!target || !/^[\w-]*$/.test(id)) throw new ApiError(404, { code: 'not_found' });
    await visible();
    if (!target.anonymous) await signUp();
    if (identity()) flush();
    const content = await target.view({ id, query: new URLSearchParams(search), signal });
    if (!signal.aborted) present(content);
  } catch (error) {
    if (!signal.aborted) present(troubleView(error, signal));
  }
}

function languageMenu() {
  const menu = select('language', Object.entries(LANGUAGES), language);
  menu.setAttribute('aria-label', t('language'));
  menu.addEventListener('change', async () => {
    save('language', menu.value);
    await loadLanguage().catch(() => {}); // offline, the choice holds from the next visit
    menu.setAttribute('aria-label', t('language'));
    if (language === menu.value) route();
  });
  return menu;
}

applyTheme();
await loadLanguage();
header.append(languageMenu());
addEventListener('hashchange', route);
nav.addEventListener('click', ({ target }) => {
  if (/** @type {Element} */ (target).closest('a')?.hash === location.hash) route();
});
route();
