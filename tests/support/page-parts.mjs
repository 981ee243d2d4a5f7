// Finding things on a page, and the steps that several browser tests share.
import { PASSWORD } from './server.mjs';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const row = (page, text) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text });

/** Presses a button, and then the one of the same name in the dialog that asks. */
export async function confirm(scope, page, name) {
  await button(scope, name).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function submitCredentials(page, name, password = PASSWORD) {
  await page.getByLabel('User name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}
