import { useParams } from 'react-router';

import { BackToLibrary } from '../library/BackToLibrary';
import type { Kind } from '../library/kinds';
import { useLibraryText } from '../library/locales';
import { useItem } from '../library/queries';
import { ReleaseStatus } from '../library/ReleaseStatus';
import { Loaded } from '../ui/Loaded';
import { PageHeader } from '../ui/PageHeader';
import { Comparison } from './Comparison';
import classes from './history.module.css';
import { LabelHistory } from './LabelHistory';
import { useHistoryText } from './locales';
import { PendingProposals } from './PendingProposals';
import { VersionList } from './VersionList';

export default function HistoryPage({ kind }: { kind: Kind }) {
  const t = useHistoryText();
  const libraryText = useLibraryText();
  const { id = '' } = useParams();
  const query = useItem(kind, id);

  return (
    <>
      <BackToLibrary kind={kind} />
      <PageHeader
        title={query.data ? t('title', { name: query.data.name }) : libraryText('history')}
      >
        {query.data && <ReleaseStatus item={query.data} />}
      </PageHeader>
      <Loaded query={query}>
        {(item) => (
          <>
            <PendingProposals itemId={item.id} />
            <div className={classes.columns}>
              <VersionList kind={kind} item={item} />
              <div>
                <Comparison kind={kind} item={item} />
                <LabelHistory kind={kind} item={item} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
