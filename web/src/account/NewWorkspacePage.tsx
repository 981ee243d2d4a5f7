import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';

export default function NewWorkspacePage() {
  const t = useShellText();
  return <PageHeader title={t('newWorkspace')} />;
}
