import { Badge, CloseButton } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';

import { LATEST, PRODUCTION } from '../library/labels';
import { useHistoryText } from './locales';

function colorOf(label: string) {
  if (label === PRODUCTION) return 'green';
  return label === LATEST ? 'gray' : 'brand';
}

interface Props {
  label: string;
  isProtected: boolean;
  size?: 'md' | 'lg';
  /** Given if the user may remove it. */
  removal?: { name: string; onClick: () => void };
}

export function LabelBadge({ label, isProtected, size, removal }: Props) {
  const t = useHistoryText();
  const lock = <IconLock size={12} role="img" aria-label={t('protected')} />;
  const cross = removal && (
    <CloseButton
      size="xs"
      variant="transparent"
      c="inherit"
      mr={-6}
      style={{ outlineOffset: -2 }}
      aria-label={removal.name}
      onClick={removal.onClick}
    />
  );
  return (
    <Badge
      color={colorOf(label)}
      size={size}
      leftSection={isProtected && lock}
      rightSection={cross}
    >
      {label}
    </Badge>
  );
}
