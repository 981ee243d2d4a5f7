import { ActionIcon, Group } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';

import { LinesInput } from '../editor/LinesInput';
import { passFocusOn } from '../editor/passFocusOn';
import { AddChoice } from './AddChoice';
import { textOf, unlessEmpty, type Config } from './config';
import { useSettingsText } from './locales';

interface Props {
  texts: Config;
  slugs: string[];
  addLabel: string;
  onChange: (texts: Config | undefined) => void;
}

/** A text for each of some parts: a tool's wordings, or a variant's overrides. */
export function TextsBySlug({ texts, slugs, addLabel, onChange }: Props) {
  const t = useSettingsText();
  const entries = Object.entries(texts);

  function remove(slug: string) {
    const others = entries.filter(([each]) => each !== slug);
    onChange(unlessEmpty(Object.fromEntries(others)));
  }

  return (
    <>
      {entries.map(([slug, text]) => (
        <Group key={slug} gap={4} align="flex-end">
          <LinesInput
            flex={1}
            label={slug}
            minRows={2}
            value={textOf(text)}
            onChange={(next) => onChange({ ...texts, [slug]: next })}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('removeNamed', { name: slug })}
            onClick={({ currentTarget }) => {
              passFocusOn(currentTarget.parentElement);
              remove(slug);
            }}
          >
            <IconTrash size={15} />
          </ActionIcon>
        </Group>
      ))}
      <AddChoice
        label={addLabel}
        choices={slugs.filter((slug) => !Object.hasOwn(texts, slug))}
        onAdd={(slug) => onChange({ ...texts, [slug]: '' })}
      />
    </>
  );
}
