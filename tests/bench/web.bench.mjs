// Whether the library page is as smooth with 10,000 templates as with 300.
import { DESKTOP, launchBrowser, signIn } from '../support/browser.mjs';
import { TEMPLATES } from '../support/client.mjs';
import { Server } from '../support/server.mjs';
import { callRate, compare, report, sampleText } from './measure.mjs';

const FRAMES = 120;
const PIXELS_A_FRAME = 100;

const server = await Server.start();
const browser = await launchBrowser();

/** The library of a new user with `count` templates, scrolled until all of them are loaded. */
async function openLibrary(count) {
  const user = server.addUser();
  const api = server.client(server.addToken(user));
  await callRate(count, 8, (n, agent) =>
    api.send('POST', TEMPLATES, { agent, body: { name: `Template ${n}`, content: sampleText(n) } }),
  );
  const last = (await api.get(`${TEMPLATES}?view=summary`)).at(-1);

  const page = await browser.newPage({ baseURL: server.url, viewport: DESKTOP });
  await signIn(page, user);
  await page.goto('/settings/prompts');
  const showsLast = (name) => {
    globalThis.scrollTo(0, globalThis.document.body.scrollHeight);
    return globalThis.document.querySelector(`article[aria-label="${name}"]`) !== null;
  };
  await page.waitForFunction(showsLast, last.name, { timeout: 180_000 });
  return page;
}

/** Frames a second while scrolling up from the end. */
function scrollRate(page) {
  const scroll = async ([frames, pixels]) => {
    globalThis.scrollTo(0, globalThis.document.body.scrollHeight);
    const started = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      globalThis.scrollBy(0, -pixels);
      await new Promise(globalThis.requestAnimationFrame);
    }
    return (frames * 1000) / (performance.now() - started);
  };
  return page.evaluate(scroll, [FRAMES, PIXELS_A_FRAME]);
}

try {
  const small = await openLibrary(300);
  const large = await openLibrary(10_000);
  await compare({
    title: 'Frames while scrolling 10,000 templates, against 300',
    subject: () => scrollRate(large),
    baseline: () => scrollRate(small),
    atLeast: 0.8,
  });
  const [many, few] = await Promise.all([large, small].map((page) => page.locator('*').count()));
  const figures = `${(many / few).toFixed(2)} (${many} against ${few})`;
  report(
    'Elements in the page with 10,000 templates, against 300',
    figures,
    'at most 1.20',
    many <= few * 1.2,
  );
} finally {
  await browser.close();
  await server.stop();
}
