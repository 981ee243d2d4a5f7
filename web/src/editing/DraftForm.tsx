import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';

import { hasStatus } from '../../sdk';
import { Loaded } from '../ui/Loaded';
import { useCommonText } from '../ui/locales';
import { ErrorAlert } from '../ui/states';
import { ConflictView } from './ConflictView';
import {
  changesOf,
  readDraft,
  removeDraft,
  survivesReload,
  writeDraft,
  type Draft,
} from './drafts';
import classes from './editing.module.css';
import { useEditingText } from './locales';
import type { FormState, Named, Problems, Source } from './source';
import { useSaving } from './useSaving';

interface Props<Fields extends Named> {
  source: Source<Fields>;
  /** Called after saving, and on leaving without. */
  onClose: () => void;
  /** `changes` are the fields that differ from the saved record. */
  children: (form: FormState<Fields>, changes: Partial<Fields>) => ReactNode;
}

const isEmpty = (object: object) => Object.keys(object).length === 0;

async function openDraft<Fields extends Named>(source: Source<Fields>): Promise<Draft<Fields>> {
  const stored = readDraft<Fields>(source.draftKey);
  if (stored) {
    // A draft may be older than some of the form's fields.
    const complete = (fields: Fields) => ({ ...source.blank, ...fields });
    return { ...stored, fields: complete(stored.fields), base: complete(stored.base) };
  }
  const { record, etag } = (await source.existing?.read()) ?? { record: source.blank, etag: '' };
  return { fields: record, base: record, etag };
}

/** A form whose unsaved state outlives the page, and that never saves over a newer edit unasked. */
export function DraftForm<Fields extends Named>(props: Props<Fields>) {
  const [discards, setDiscards] = useState(0);
  const opened = useQuery({
    queryKey: [props.source.draftKey, discards],
    queryFn: () => openDraft(props.source),
    staleTime: Infinity,
    gcTime: 0,
  });

  function discard() {
    removeDraft(props.source.draftKey);
    setDiscards(discards + 1);
  }

  return (
    <Loaded query={opened}>
      {(draft) => <OpenForm key={discards} {...props} opened={draft} onDiscard={discard} />}
    </Loaded>
  );
}

type OpenFormProps<Fields extends Named> = Props<Fields> & {
  opened: Draft<Fields>;
  onDiscard: () => void;
};

function OpenForm<Fields extends Named>(props: OpenFormProps<Fields>) {
  const { source, opened, onDiscard, onClose, children } = props;
  const t = useEditingText();
  const common = useCommonText();
  const [draft, setDraft] = useState(opened);
  const latest = useRef(opened);
  const [triedToSave, setTriedToSave] = useState(false);
  const saving = useSaving(source, draft, onClose);
  const isDirty = !isEmpty(saving.changes);

  const problems: Problems<Fields> = source.validate?.(draft.fields) ?? {};
  if (!draft.fields.name.trim()) problems.name = t('nameRequired');

  function change(changes: Partial<Fields>) {
    const next = { ...opened, fields: { ...latest.current.fields, ...changes } };
    if (isEmpty(changesOf(next.base, next.fields))) removeDraft(source.draftKey);
    else writeDraft(source.draftKey, next);
    latest.current = next;
    setDraft(next);
  }

  function submit() {
    setTriedToSave(true);
    if (!isEmpty(problems)) return;
    if (source.existing && !isDirty) onClose();
    else saving.save();
  }

  function saveOnShortcut(event: KeyboardEvent) {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submit();
  }

  function draftStatus() {
    if (!survivesReload(source.draftKey)) return t('draftNotKept');
    return t(draft === opened && source.existing ? 'draftRestored' : 'draftKept');
  }

  if (saving.theirs) {
    const theirs = saving.theirs.record;
    return <ConflictView base={draft.base} theirs={theirs} source={source} saving={saving} />;
  }
  return (
    <Stack onKeyDown={saveOnShortcut}>
      {children(
        { fields: draft.fields, problems: triedToSave ? problems : {}, change },
        saving.changes,
      )}
      <Stack gap="xs" className={classes.footer}>
        {triedToSave && !isEmpty(problems) && (
          <Text size="xs" c="var(--mantine-color-error)">
            {t('hasProblems')}
          </Text>
        )}
        <ErrorAlert error={saving.error} />
        <Group gap="xs">
          {isDirty && (
            <Group gap="xs">
              <Text size="xs" c="dimmed">
                {draftStatus()}
              </Text>
              <Anchor component="button" size="xs" onClick={onDiscard}>
                {t('discard')}
              </Anchor>
            </Group>
          )}
          <Group gap="xs" ml="auto">
            <Button variant="default" onClick={onClose}>
              {common('close')}
            </Button>
            {hasStatus(saving.error, 404) && (
              <Button variant="default" onClick={saving.saveCopy}>
                {t('saveCopy')}
              </Button>
            )}
            <Button loading={saving.isPending} onClick={submit}>
              {common('save')}
            </Button>
          </Group>
        </Group>
      </Stack>
    </Stack>
  );
}
