import { SegmentedControl, useMantineColorScheme } from '@mantine/core';

import { LANGUAGES, isLanguage, setLanguage, useLanguage } from '../i18n/language';
import { useShellText } from './locales';

const THEMES = ['light', 'dark', 'auto'] as const;

export function LanguageControl() {
  const t = useShellText();
  const options = Object.entries(LANGUAGES).map(([value, { name, locale }]) => ({
    value,
    label: <span lang={locale}>{name}</span>,
  }));
  return (
    <SegmentedControl
      size="xs"
      aria-label={t('language')}
      data={options}
      value={useLanguage()}
      onChange={(value) => isLanguage(value) && setLanguage(value)}
    />
  );
}

export function ThemeControl() {
  const t = useShellText();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  return (
    <SegmentedControl
      size="xs"
      aria-label={t('theme')}
      data={THEMES.map((value) => ({ value, label: t(value) }))}
      value={colorScheme}
      onChange={(value) => setColorScheme(value as (typeof THEMES)[number])}
    />
  );
}
