import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconArrowDown, IconArrowUp, IconTrash, type Icon } from '@tabler/icons-react';
import { useState, type MouseEvent, type ReactNode } from 'react';

import classes from './editor.module.css';
import { useItemEditorText } from './locales';
import { passFocusOn } from './passFocusOn';

function moved<Entry>(list: Entry[], from: number, to: number): Entry[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);
}

interface ActionProps {
  icon: Icon;
  label: string;
  isOff?: boolean;
  onClick: (event: MouseEvent) => void;
}

/** It is never `disabled`, which would drop the focus once its entry reaches an end. */
function Action({ icon: ActionSign, label, isOff, onClick }: ActionProps) {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      opacity={isOff ? 0.35 : 1}
      onClick={isOff ? undefined : onClick}
    >
      <ActionSign size={15} />
    </ActionIcon>
  );
}

interface Props<Entry> {
  entries: Entry[];
  titleOf: (number: number) => string;
  /** Each entry has one short input, which stands beside its buttons. */
  inline?: boolean;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, replace: (entry: Entry) => void) => ReactNode;
}

/** Entries that can be edited, moved and removed. The caller adds new ones at the end. */
export function OrderedEntries<Entry>({
  entries,
  titleOf,
  inline,
  onChange,
  children,
}: Props<Entry>) {
  const t = useItemEditorText();
  // Entries have no ids, and the focus should follow one that moves.
  const [keys, setKeys] = useState<string[]>([]);
  if (keys.length < entries.length) setKeys(entries.map((_, index) => keys[index] ?? randomId()));

  function move(from: number, to: number) {
    setKeys(moved(keys, from, to));
    onChange(moved(entries, from, to));
  }

  function remove(index: number, { currentTarget }: MouseEvent) {
    passFocusOn(currentTarget.closest('[role="group"]'));
    setKeys(keys.toSpliced(index, 1));
    onChange(entries.toSpliced(index, 1));
  }

  const inputsOf = (entry: Entry, index: number) =>
    children(entry, (next) => onChange(entries.with(index, next)));

  return entries.map((entry, index) => (
    <Stack
      key={keys[index]}
      role="group"
      aria-label={titleOf(index + 1)}
      className={inline ? undefined : classes.entry}
      gap={6}
    >
      <Group gap={2}>
        {inline ? (
          inputsOf(entry, index)
        ) : (
          <Text size="xs" fw={600} c="dimmed" mr="auto">
            {titleOf(index + 1)}
          </Text>
        )}
        <Action
          icon={IconArrowUp}
          label={t('moveUp')}
          isOff={index === 0}
          onClick={() => move(index, index - 1)}
        />
        <Action
          icon={IconArrowDown}
          label={t('moveDown')}
          isOff={index === entries.length - 1}
          onClick={() => move(index, index + 1)}
        />
        <Action icon={IconTrash} label={t('remove')} onClick={(event) => remove(index, event)} />
      </Group>
      {!inline && inputsOf(entry, index)}
    </Stack>
  ));
}
