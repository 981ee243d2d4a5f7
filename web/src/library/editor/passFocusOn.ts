/** For an element that is about to go: without the focus in it, the dialog would hear no keys. */
export function passFocusOn(leaving: Element | null): void {
  const next = leaving?.nextElementSibling;
  const button = next?.matches('button') ? next : next?.querySelector('button');
  const heir = button ?? leaving?.closest('[role="dialog"]');
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
