import { Alert, Button, Group, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { IconGitMerge } from '@tabler/icons-react';
import { useState } from 'react';

import type { Tagged } from '../../sdk';
import { useEditingText } from '../editing/locales';
import { useWorkspace } from '../session/workspace';
import { Warnings } from '../templates/Warnings';
import { DiffView } from '../text/DiffView';
import { useCommonText } from '../ui/locales';
import { ErrorAlert } from '../ui/states';
import { entriesOf } from './fileLines';
import { usePreferencesText } from './locales';
import { PreferenceTable } from './PreferenceTable';
import { useFile, type Scope } from './queries';
import { useFileDraft } from './useFileDraft';

const VIEWS = ['table', 'file'] as const;

/** One scope's preferences. The table and the raw file show the same draft. */
export function FileEditor({ scope, saved }: { scope: Scope; saved: Tagged<string> }) {
  const t = usePreferencesText();
  const editingText = useEditingText();
  const common = useCommonText();
  const { canEdit } = useWorkspace();
  const [view, setView] = useState('table');
  const { text, isDirty, hasConflict, saving, change, discard, save } = useFileDraft(scope, saved);
  const otherScope = entriesOf(useFile(scope === 'user' ? 'workspace' : 'user').data?.record ?? '');
  const readOnly = scope === 'workspace' && !canEdit;
  const isLocked = readOnly || saving.isPending;

  function noteOn(key: string) {
    const value = otherScope.get(key);
    return value === undefined ? undefined : t(`${scope}.overlap`, { value });
  }

  return (
    <Stack mb="lg" onKeyDown={getHotkeyHandler([['mod+S', save]])}>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 16rem">
          {t(`${scope}.hint`)}
        </Text>
        <SegmentedControl
          size="xs"
          aria-label={t('view')}
          data={VIEWS.map((value) => ({ value, label: t(value) }))}
          value={view}
          onChange={setView}
        />
      </Group>
      {view === 'table' ? (
        <PreferenceTable
          file={text}
          readOnly={readOnly}
          noteOn={noteOn}
          onChange={(next) => !isLocked && change(next)}
        />
      ) : (
        <Textarea
          label="preferences.md"
          description={t('fileHint')}
          autosize
          minRows={8}
          maxRows={24}
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          readOnly={isLocked}
          value={text}
          onChange={({ target }) => change(target.value)}
        />
      )}
      {hasConflict && (
        <>
          <Alert color="yellow" title={editingText('conflict')} icon={<IconGitMerge size={18} />}>
            {t('conflictHint')}
          </Alert>
          <DiffView
            title="preferences.md"
            before={saved.record}
            after={text}
            beforeLabel={editingText('theirs')}
            afterLabel={editingText('yours')}
          />
        </>
      )}
      <Warnings warnings={saving.data} />
      <ErrorAlert error={saving.error} />
      {!readOnly && (
        <Group justify="flex-end" gap="xs">
          {isDirty && (
            <>
              <Text size="xs" c="dimmed" mr="auto">
                {t('unsaved')}
              </Text>
              <Button variant="default" onClick={discard}>
                {editingText('discard')}
              </Button>
            </>
          )}
          <Button loading={saving.isPending} onClick={save}>
            {hasConflict ? editingText('saveOnTop') : common('save')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
