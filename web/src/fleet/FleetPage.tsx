import { Box, Tabs } from '@mantine/core';

import { PAGE_WIDTH } from '../account/parts/Section';
import { useTab } from '../ui/useTab';
import { useShellText } from '../shell/locales';
import { Loaded } from '../ui/Loaded';
import { PageHeader } from '../ui/PageHeader';
import { AgentsTab } from './AgentsTab';
import { AppliesTab } from './AppliesTab';
import { useFleetText } from './locales';
import { useFleet } from './queries';

export default function FleetPage() {
  const t = useFleetText();
  const shell = useShellText();
  const fleet = useFleet();
  const tab = useTab('agents', 'applies');
  return (
    <Box maw={PAGE_WIDTH}>
      <PageHeader title={shell('fleet')} description={t('about')} />
      <Tabs {...tab}>
        <Tabs.List mb="md">
          <Tabs.Tab value="agents">{t('agents')}</Tabs.Tab>
          <Tabs.Tab value="applies">{t('applies')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="agents">
          <Loaded query={fleet}>{(agents) => <AgentsTab agents={agents} />}</Loaded>
        </Tabs.Panel>
        <Tabs.Panel value="applies">
          <AppliesTab />
        </Tabs.Panel>
      </Tabs>
    </Box>
  );
}
