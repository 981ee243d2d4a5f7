import { Stack } from '@mantine/core';

import type { Kind } from '../library/kinds';
import { useLibraryText } from '../library/locales';
import { DiffView } from '../text/DiffView';
import { Loaded } from '../ui/Loaded';
import { useHistoryText } from './locales';
import { useVersionTexts } from './queries';

export function useVersionName() {
  const t = useHistoryText();
  return (version: number) => (version ? t('version', { version }) : t('nothing'));
}

interface Props {
  kind: Kind;
  id: string;
  from: number;
  to: number;
}

/** A version holds a configuration too, and whoever approves it must see that change as well. */
export function VersionDiff({ kind, id, from, to }: Props) {
  const t = useHistoryText();
  const libraryText = useLibraryText();
  const nameOf = useVersionName();
  const texts = useVersionTexts(kind, id, from, to);

  const diff = (title: string, before: string, after: string) => (
    <DiffView
      sideBySide
      title={title}
      before={before}
      after={after}
      beforeLabel={nameOf(from)}
      afterLabel={nameOf(to)}
    />
  );

  return (
    <Loaded query={texts}>
      {([before, after]) => {
        const configDiffers = before.config !== after.config;
        const showsContent = before.content !== after.content || !configDiffers;
        return (
          <Stack key={`${from}-${to}`} gap="sm">
            {showsContent && diff(libraryText('content'), before.content, after.content)}
            {configDiffers && diff(t('config'), before.config, after.config)}
          </Stack>
        );
      }}
    </Loaded>
  );
}
