import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';

export default function WorkspacePage() {
  const t = useShellText();
  return <PageHeader title={t('workspace')} />;
}
