import { Group, Text } from '@mantine/core';

import { NameAvatar } from '../ui/NameAvatar';
import type { ListedItem } from './kinds';
import classes from './library.module.css';
import { useLibraryText } from './locales';

const MAX_AVATARS = 4;

export function BoundAgents({ agents }: { agents: ListedItem['boundAgents'] }) {
  const t = useLibraryText();
  const label = t('boundToNames', { names: agents.map((agent) => agent.name).join(', ') });
  return (
    <Group
      className={classes.raised}
      gap={3}
      wrap="nowrap"
      role="img"
      aria-label={label}
      title={label}
    >
      <Text inherit mr={4} truncate>
        {t('boundTo')}
      </Text>
      {agents.slice(0, MAX_AVATARS).map((agent) => (
        <NameAvatar key={agent.id} name={agent.name} url={agent.avatarUrl} size={22} />
      ))}
      {agents.length > MAX_AVATARS && <span>+{agents.length - MAX_AVATARS}</span>}
    </Group>
  );
}
