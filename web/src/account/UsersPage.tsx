import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';

export default function UsersPage() {
  const t = useShellText();
  return <PageHeader title={t('users')} />;
}
