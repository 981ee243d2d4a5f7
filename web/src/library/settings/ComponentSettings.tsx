import { Checkbox } from '@mantine/core';

import type { SettingsProps } from './config';
import { useSettingsText } from './locales';

export function ComponentSettings({ config, change }: SettingsProps) {
  const t = useSettingsText();
  return (
    <Checkbox
      label={t('stable')}
      description={t('stableHint')}
      checked={config.stable !== false}
      onChange={({ target }) => change({ stable: target.checked ? undefined : false })}
    />
  );
}
