import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertAccessible, screenshot, sharedApp } from '../support/browser.mjs';
import { TEMPLATES } from '../support/client.mjs';
import { PROMPTS_PAGE, assertCards, button, field, saveAndClose } from './pages.mjs';

const app = sharedApp();

const MIB = 1024 * 1024;
const GERMAN = '# Größe\nPrüfe die Maße.\n';
const CHINESE = '先读代码\n';

const withCrlf = (text) => text.replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(withCrlf(text), 'utf16le');
const GBK = Buffer.from('cfc8b6c1b4fac2eb0d0a', 'hex');

async function pick(page, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import files').click();
  const asUpload = ({ name, bytes }) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(bytes),
  });
  await (await chooser).setFiles(files.map(asUpload));
}

test('one file opens in the editor, named after the file', async (t) => {
  const { page, api } = await app.signedIn(t);
  await page.goto(PROMPTS_PAGE);
  await pick(page, [{ name: 'blank.md', bytes: ' \n' }]);
  await page.getByText('blank.md: The file is empty.').waitFor();

  await pick(page, [{ name: '评审 v1.2.MD', bytes: GBK }]);
  await page.getByText('The encoding was guessed as GBK').waitFor();
  assert.equal(await field(page, 'Name').inputValue(), '评审 v1.2');
  assert.deepEqual(await api.get(TEMPLATES), []);
  await saveAndClose(page);
  assert.equal((await api.get(TEMPLATES))[0].content, CHINESE);
});

test('several files are created, however they were saved, with a result for each', async (t) => {
  const files = [
    { name: 'plain.md', bytes: GERMAN, text: GERMAN },
    {
      name: 'picture.md',
      bytes: Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
      says: /not text/,
    },
    { name: 'marked.TXT', bytes: `\uFEFF${withCrlf(GERMAN)}`, text: GERMAN },
    { name: 'little.Markdown', bytes: utf16(`\uFEFF${CHINESE}`), text: CHINESE },
    { name: 'big.md', bytes: utf16(`\uFEFF${GERMAN}`).swap16(), text: GERMAN },
    { name: 'unmarked.md', bytes: utf16(GERMAN), text: GERMAN, says: /guessed as UTF-16LE/ },
    { name: 'gbk.md', bytes: GBK, text: CHINESE, says: /guessed as GBK/ },
    {
      name: 'western.md',
      bytes: Buffer.from('Größer\r\n', 'latin1'),
      text: 'Größer\n',
      says: /1252/,
    },
    {
      name: 'quotes.md',
      bytes: Buffer.from('\x93Hi\x94 \x80', 'latin1'),
      text: '“Hi” €',
      says: /1252/,
    },
    { name: 'cut.md', bytes: Buffer.from(CHINESE).subarray(0, -2), says: /damaged/ },
    { name: 'empty.md', bytes: '', says: /is empty/ },
    { name: 'full.md', bytes: 'a'.repeat(MIB), text: 'a'.repeat(MIB) },
    { name: 'over.md', bytes: 'a'.repeat(MIB + 1), says: /over 1 MiB/ },
    { name: 'notes.pdf', bytes: 'text', says: /Only \.md/ },
  ];
  const { page, api } = await app.signedIn(t);
  await page.goto(PROMPTS_PAGE);
  await pick(page, files);
  await page.getByText('9 created, 5 failed').waitFor();
  await assertAccessible(page);
  await screenshot(page, 'import-results');

  const rows = await page.getByRole('row').allTextContents();
  const items = await api.get(TEMPLATES);
  for (const [index, { name, text, says }] of files.entries()) {
    const item = items.find((item) => item.name === name.split('.')[0]);
    assert.equal(item?.content, text, name);
    assert.ok(rows[index].startsWith(name), rows[index]);
    if (says) assert.match(rows[index], says);
    else assert.equal(rows[index], `${name}Created`);
  }
});

test('files can be dropped on the page', async (t) => {
  const { page } = await app.signedIn(t);
  await page.goto('/settings/output-styles');
  await button(page, 'Import files').waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new File(['Be brief.'], 'Brief.md'));
    transfer.items.add(new File(['Be formal.'], 'Formal.txt'));
    return transfer;
  });
  await page.getByRole('main').dispatchEvent('dragenter', { dataTransfer });
  await page.getByText('files to import them').waitFor();
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Done').click();
  await assertCards(page, ['Brief', 'Formal']);
});
