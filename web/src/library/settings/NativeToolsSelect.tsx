import { NativeSelect } from '@mantine/core';

import { useSettingsText } from './locales';

interface Props {
  label: string;
  /** What it means to say neither. */
  unsetLabel: string;
  value: unknown;
  onChange: (isNative: boolean | undefined) => void;
}

export function NativeToolsSelect({ label, unsetLabel, value, onChange }: Props) {
  const t = useSettingsText();
  return (
    <NativeSelect
      label={label}
      data={[
        { value: '', label: unsetLabel },
        { value: 'true', label: t('native') },
        { value: 'false', label: t('xml') },
      ]}
      value={typeof value === 'boolean' ? String(value) : ''}
      onChange={({ target }) => onChange(target.value ? target.value === 'true' : undefined)}
    />
  );
}
