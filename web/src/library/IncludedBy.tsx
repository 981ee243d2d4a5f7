import { Badge, Group, Text } from '@mantine/core';

import type { Item } from './kinds';
import { useLibraryText } from './locales';

/** Names the items that include or embed one. */
export function IncludedBy({ items = [] }: { items: Item['includedBy'] }) {
  const t = useLibraryText();
  if (items.length === 0) return null;
  return (
    <Group gap={6} role="group" aria-label={t('includedBy')}>
      <Text size="xs" c="dimmed">
        {t('includedBy')}
      </Text>
      {items.map(({ id, name, slug }) => (
        <Badge key={id} color="gray" title={slug}>
          {name}
        </Badge>
      ))}
    </Group>
  );
}
