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

export function VersionDiff({ kind, id, from, to }: Props) {
  const libraryText = useLibraryText();
  const nameOf = useVersionName();
  const texts = useVersionTexts(kind, id, from, to);
  return (
    <Loaded query={texts}>
      {([before, after]) => (
        <DiffView
          key={`${from}-${to}`}
          sideBySide
          title={libraryText('content')}
          before={before}
          after={after}
          beforeLabel={nameOf(from)}
          afterLabel={nameOf(to)}
        />
      )}
    </Loaded>
  );
}
