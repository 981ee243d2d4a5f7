import { ActionIcon, Button, Stack, Table, Text, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useRef, useState } from 'react';

import { COLONS, fileOf, lineOf, linesOf, type Entry, type Line } from './fileLines';
import { usePreferencesText } from './locales';

interface RowProps {
  entry: Entry;
  number: number;
  note: string | undefined;
  readOnly: boolean;
  onChange: (entry: Entry) => void;
  onRemove: () => void;
}

function EntryRow({ entry, number, note, readOnly, onChange, onRemove }: RowProps) {
  const t = usePreferencesText();
  const key = entry.key.trim();
  const isSkipped = key.startsWith('#') || (!key && entry.value !== '');
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td pl={0}>
        <TextInput
          aria-label={t('keyNumber', { number })}
          autoFocus={!key && !entry.value}
          readOnly={readOnly}
          value={entry.key}
          error={isSkipped && t('keyRule')}
          onChange={({ target }) => onChange({ ...entry, key: target.value.replace(COLONS, '') })}
        />
      </Table.Td>
      <Table.Td px={0}>
        <TextInput
          aria-label={t('valueNumber', { number })}
          description={note}
          inputWrapperOrder={['input', 'description']}
          readOnly={readOnly}
          value={entry.value}
          onChange={({ target }) => onChange({ ...entry, value: target.value })}
        />
      </Table.Td>
      {!readOnly && (
        <Table.Td pr={0}>
          <ActionIcon
            variant="subtle"
            color="gray"
            mt={4}
            aria-label={t('remove', { number })}
            onClick={onRemove}
          >
            <IconTrash size={15} />
          </ActionIcon>
        </Table.Td>
      )}
    </Table.Tr>
  );
}

interface Props {
  file: string;
  readOnly: boolean;
  /** Says how a key relates to the other scope's. */
  noteOn: (key: string) => string | undefined;
  onChange: (file: string) => void;
}

export function PreferenceTable({ file, readOnly, noteOn, onChange }: Props) {
  const t = usePreferencesText();
  const addButton = useRef<HTMLButtonElement>(null);
  // The rows hold more than the file does, such as the space before a word that is yet to come.
  const [typed, setTyped] = useState<Line[]>();
  const lines = typed && fileOf(typed) === file ? typed : linesOf(file);
  const rows = lines.flatMap(({ id, entry }) => (entry ? [{ id, entry }] : []));

  function write(next: Line[]) {
    setTyped(next);
    onChange(fileOf(next));
  }

  function add() {
    const id = (lines.at(-1)?.id ?? 0) + 1;
    write([...lines, lineOf(id, { key: '', value: '' })]);
  }

  function remove(id: number) {
    addButton.current?.focus();
    write(lines.filter((line) => line.id !== id));
  }

  function noteAt(index: number, key: string) {
    const isRepeated = key && rows.findLastIndex(({ entry }) => entry.key.trim() === key) > index;
    return isRepeated ? t('repeated') : noteOn(key);
  }

  return (
    <Stack gap="xs">
      {rows.length === 0 ? (
        <Text size="sm" c="dimmed">
          {t(readOnly ? 'none' : 'noneHint')}
        </Text>
      ) : (
        <Table withRowBorders={false} verticalSpacing={4} horizontalSpacing="xs">
          <Table.Thead>
            <Table.Tr>
              <Table.Th pl={0} w="32%">
                {t('key')}
              </Table.Th>
              <Table.Th px={0}>{t('value')}</Table.Th>
              {!readOnly && <Table.Td w={38} />}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map(({ id, entry }, index) => (
              <EntryRow
                key={id}
                entry={entry}
                number={index + 1}
                note={noteAt(index, entry.key.trim())}
                readOnly={readOnly}
                onChange={(next) =>
                  write(lines.map((line) => (line.id === id ? lineOf(id, next) : line)))
                }
                onRemove={() => remove(id)}
              />
            ))}
          </Table.Tbody>
        </Table>
      )}
      {!readOnly && (
        <Button
          ref={addButton}
          variant="default"
          size="xs"
          mr="auto"
          leftSection={<IconPlus size={14} />}
          onClick={add}
        >
          {t('add')}
        </Button>
      )}
    </Stack>
  );
}
