import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { test } from 'node:test';

import { PHONE, assertAccessible, screenshot, sharedApp } from '../support/browser.mjs';
import { TEMPLATES, pluck } from '../support/client.mjs';
import { assertFitsWindow } from './pages.mjs';

const app = sharedApp();

test('the API reference has every operation, and an example that works', async (t) => {
  const { page, api, user } = await app.signedIn(t);
  await page.goto('/settings/api');
  await page.getByRole('heading', { name: 'Library' }).waitFor();
  const { paths } = await api.get('/api/openapi.json');
  const operations = page.locator('section details');
  assert.equal(await operations.count(), Object.values(paths).flatMap(Object.keys).length);
  await screenshot(page, 'reference');

  await page.setViewportSize(PHONE);
  await page.getByRole('searchbox').fill('post createPromptTemplate');
  await page.locator('summary').press('Enter');
  await page.getByText('Least role: editor').waitFor();
  await page.locator('summary', { hasText: 'SavedItem' }).click();
  await page.getByText('createdAt').waitFor();
  await assertAccessible(page);
  await assertFitsWindow(page);
  await page.getByRole('searchbox').scrollIntoViewIfNeeded();
  await screenshot(page, 'reference-operation');

  const example = await page.getByRole('group', { name: 'curl' }).locator('pre').textContent();
  const env = { PATH: process.env.PATH, PRECEPT_TOKEN: app.server.addToken(user) };
  const created = JSON.parse(execSync(example, { env, stdio: 'pipe' }));
  assert.deepEqual(pluck(await api.get(TEMPLATES), 'id'), [created.id]);
});
