import { useSyncExternalStore } from 'react';

import { readStored, writeStored } from '../storage/local';

export const LANGUAGES = {
  en: { name: 'English', locale: 'en' },
  zh: { name: '简体中文', locale: 'zh-CN' },
  de: { name: 'Deutsch', locale: 'de' },
} as const;

export type Language = keyof typeof LANGUAGES;

export function isLanguage(value: unknown): value is Language {
  return typeof value === 'string' && Object.hasOwn(LANGUAGES, value);
}

function preferredLanguage(): Language {
  const fromBrowser = navigator.languages.map((tag) => tag.split('-')[0]);
  return [readStored('language'), ...fromBrowser].find(isLanguage) ?? 'en';
}

const listeners = new Set<() => void>();
let current = preferredLanguage();
document.documentElement.lang = LANGUAGES[current].locale;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setLanguage(language: Language): void {
  current = language;
  document.documentElement.lang = LANGUAGES[language].locale;
  writeStored('language', language);
  for (const listener of listeners) listener();
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, () => current);
}

/** The language as a tag for Intl. */
export function useLocale(): string {
  return LANGUAGES[useLanguage()].locale;
}
