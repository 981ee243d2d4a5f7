import { Badge, Group, Text } from '@mantine/core';

import { PRODUCTION, versionOfLabel, type Labelled } from './labels';
import { useLibraryText } from './locales';

/** Which version is live: the one labelled production, or else the latest. */
export function ReleaseStatus({ item }: { item: Labelled }) {
  const t = useLibraryText();
  const production = versionOfLabel(item, PRODUCTION);
  return (
    <Group gap={6} wrap="nowrap" mb={2}>
      <Badge color={production ? 'green' : 'gray'} flex="none">
        {production ? t('released', { version: production }) : t('unreleased')}
      </Badge>
      {production !== item.version && (
        <Text size="xs" c="dimmed" truncate>
          {t(production ? 'latestIs' : 'latestIsLive', { version: item.version })}
        </Text>
      )}
    </Group>
  );
}
