import { Text } from '@mantine/core';
import { useMemo } from 'react';

import { useEditorText } from './locales';
import { isTooLarge, measure } from './size';

export function TextSize({ text }: { text: string }) {
  const t = useEditorText();
  const size = useMemo(() => ({ ...measure(text), tooLarge: isTooLarge(text) }), [text]);
  return (
    <Text size="xs" c={size.tooLarge ? 'var(--mantine-color-error)' : 'dimmed'}>
      {t('characters', { count: size.characters })}
      {' · '}
      {size.tooLarge ? t('tooLarge') : t('tokens', { count: size.tokens })}
    </Text>
  );
}
