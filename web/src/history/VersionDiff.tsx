import type { Kind } from '../library/kinds';
import { PartsDiff } from '../templates/PartsDiff';
import { Loaded } from '../ui/Loaded';
import { useHistoryText } from './locales';
import { useVersionParts } from './queries';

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
  const nameOf = useVersionName();
  const parts = useVersionParts(kind, id, from, to);
  return (
    <Loaded query={parts}>
      {([before, after]) => (
        <PartsDiff
          key={`${from}-${to}`}
          before={before}
          after={after}
          beforeLabel={nameOf(from)}
          afterLabel={nameOf(to)}
        />
      )}
    </Loaded>
  );
}
