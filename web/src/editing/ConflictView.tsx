import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconGitMerge } from '@tabler/icons-react';

import { DiffView } from '../text/DiffView';
import { ErrorAlert } from '../ui/states';
import { changesOf } from './drafts';
import { useEditingText } from './locales';
import type { Named, Source } from './source';
import type { Saving } from './useSaving';

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join('\n');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

interface Props<Fields extends Named> {
  base: Fields;
  theirs: Fields;
  source: Source<Fields>;
  saving: Saving<Fields>;
}

/** Shows each field that saving on top would change in the other person's record. */
export function ConflictView<Fields extends Named>({
  base,
  theirs,
  source,
  saving,
}: Props<Fields>) {
  const t = useEditingText();
  const theirChanges = changesOf(base, theirs);
  const changed = Object.keys(saving.changes) as (keyof Fields & string)[];
  // A version's message is saved with the record, but replaces nothing in it.
  const fields = changed.filter((field) => field in theirs);
  const yours = { ...theirs, ...saving.changes };
  const textOf = (record: Fields, field: keyof Fields) =>
    source.textsOf?.(record)[field] ?? asText(record[field]);
  return (
    <Stack>
      <Alert color="yellow" title={t('conflict')} icon={<IconGitMerge size={18} />}>
        {t('conflictHint')}
      </Alert>
      {!fields.some((field) => field in theirChanges) && <Text size="sm">{t('noOverlap')}</Text>}
      {fields.map((field) => (
        <DiffView
          key={field}
          title={source.labels[field]}
          before={textOf(theirs, field)}
          after={textOf(yours, field)}
          beforeLabel={t('theirs')}
          afterLabel={t('yours')}
        />
      ))}
      <ErrorAlert error={saving.error} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={saving.keepEditing} autoFocus>
          {t('keepEditing')}
        </Button>
        <Button variant="default" disabled={saving.isPending} onClick={saving.save}>
          {t('saveOnTop')}
        </Button>
        <Button disabled={saving.isPending} onClick={saving.saveCopy}>
          {t('saveCopy')}
        </Button>
      </Group>
    </Stack>
  );
}
