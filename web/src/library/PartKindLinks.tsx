import { Button, Group } from '@mantine/core';
import { Link } from 'react-router';

import { KINDS, type Kind } from './kinds';
import { useLibraryText } from './locales';

/** Leads between the kinds of part, which share one entry in the sidebar. */
export function PartKindLinks({ current }: { current: Kind }) {
  const t = useLibraryText();
  return (
    <Group component="nav" aria-label={t('partKinds')} gap={4} mb="md">
      {KINDS.filter((kind) => kind.isPart).map((kind) => (
        <Button
          key={kind.id}
          component={Link}
          to={kind.page}
          size="xs"
          variant={kind === current ? 'light' : 'default'}
          aria-current={kind === current ? 'page' : undefined}
          leftSection={<kind.icon size={14} />}
        >
          {t(`${kind.id}.title`)}
        </Button>
      ))}
    </Group>
  );
}
