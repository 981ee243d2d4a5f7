import { Anchor, Badge, Button, Text } from '@mantine/core';
import { Link } from 'react-router';

import { Row } from '../account/parts/Rows';
import { useWorkspace } from '../session/workspace';
import { NameAvatar } from '../ui/NameAvatar';
import { Time } from '../ui/Time';
import { useFleetText } from './locales';
import type { Binding, FleetAgent } from './queries';

const COLORS = { current: 'green', behind: 'yellow', edited: 'brand' };

function Given({ binding }: { binding: Binding }) {
  const t = useFleetText();
  const { templateId, templateName, version, dueVersion, label, status, appliedAt } = binding;
  const history = `/settings/prompts/${encodeURIComponent(templateId)}/history`;
  return (
    <>
      {dueVersion ? (
        <Anchor component={Link} to={history} inherit truncate>
          {templateName}
        </Anchor>
      ) : (
        <Text span inherit truncate>
          {templateName}
        </Text>
      )}
      <span>{status === 'behind' ? `v${version} → v${dueVersion}` : `v${version}`}</span>
      {label && <span>{t('follows', { label })}</span>}
      <Time value={appliedAt} />
    </>
  );
}

interface Props {
  agent: FleetAgent;
  onCompare: (binding: Binding) => void;
  onUpdate: (binding: Binding) => void;
}

export function AgentRow({ agent: { name, avatarUrl, binding }, onCompare, onUpdate }: Props) {
  const t = useFleetText();
  const { canEdit } = useWorkspace();
  const icon = <NameAvatar name={name} url={avatarUrl} size={28} />;
  if (!binding) return <Row icon={icon} title={name} details={t('neverGiven')} />;

  const { status, dueVersion } = binding;
  return (
    <Row
      icon={icon}
      title={name}
      badges={
        <>
          <Badge color={COLORS[status]}>{t(status)}</Badge>
          {!dueVersion && <Badge color="gray">{t('templateDeleted')}</Badge>}
        </>
      }
      details={<Given binding={binding} />}
    >
      {status !== 'current' && (
        <Button variant="default" size="xs" onClick={() => onCompare(binding)}>
          {t('showChanges')}
        </Button>
      )}
      {status === 'behind' && canEdit && (
        <Button variant="default" size="xs" onClick={() => onUpdate(binding)}>
          {t('update')}
        </Button>
      )}
    </Row>
  );
}
