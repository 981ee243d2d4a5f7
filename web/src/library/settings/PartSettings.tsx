import { Stack, Text } from '@mantine/core';
import type { ComponentType } from 'react';

import { configText, parseConfig } from '../itemFields';
import type { PartKind } from '../kinds';
import { ComponentSettings } from './ComponentSettings';
import type { Config, SettingsProps } from './config';
import { useSettingsText } from './locales';
import { ToolSettings } from './ToolSettings';
import { VariantSettings } from './VariantSettings';

const FORMS: Record<PartKind['id'], ComponentType<SettingsProps>> = {
  component: ComponentSettings,
  tool: ToolSettings,
  variant: VariantSettings,
};

interface Props {
  kind: PartKind;
  /** The config as JSON. */
  text: string;
  onChange: (text: string) => void;
}

/** The form for the config of a component, tool or variant. */
export function PartSettings({ kind, text, onChange }: Props) {
  const t = useSettingsText();
  const config = parseConfig(text);
  if (!config) return <Text size="sm">{t('mendJson')}</Text>;

  const Form = FORMS[kind.id];
  const change = (changes: Config) => onChange(configText({ config: { ...config, ...changes } }));
  return (
    <Stack gap="lg" py="xs">
      <Form config={config} change={change} />
    </Stack>
  );
}
