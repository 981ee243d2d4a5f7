import { Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';

import type { FormState } from '../../editing/source';
import type { ItemFields } from '../itemFields';
import { useItemEditorText } from './locales';
import { passFocusOn } from './passFocusOn';
import { useUndeclaredNames } from './useUndeclaredNames';

const MAX_SHOWN = 20;

/** Offers each name in the text's tags as an argument, or says why the text cannot be read. */
export function Suggestions({ form: { fields, change } }: { form: FormState<ItemFields> }) {
  const t = useItemEditorText();
  const { names, syntaxError } = useUndeclaredNames(fields);
  if (syntaxError) {
    return (
      <Text size="xs" c="var(--mantine-color-error)" role="status">
        {syntaxError}
      </Text>
    );
  }
  if (names.length === 0) return null;
  return (
    <Group gap={6}>
      <Text size="xs" c="dimmed">
        {t('found')}
      </Text>
      {names.slice(0, MAX_SHOWN).map((name) => (
        <Button
          key={name}
          variant="light"
          size="compact-xs"
          leftSection={<IconPlus size={12} />}
          aria-label={t('declare', { name })}
          onClick={({ currentTarget }) => {
            passFocusOn(currentTarget);
            change({ arguments: [...fields.arguments, { name }] });
          }}
        >
          {name}
        </Button>
      ))}
    </Group>
  );
}
