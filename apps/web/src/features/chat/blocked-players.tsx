import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { RowText, PagedList, Section } from '../../components';
import { api } from '../../data';

export function BlockedPlayers() {
  const t = useTranslations('conduct');
  return (
    <Section title={t('listTitle')}>
      <PagedList route="GET /api/me/shunned" rows={(page) => page.shunned} empty={t('nobody')}>
        {({ player: { id, name }, how }, run) => (
          <>
            <RowText note={t(`stances.${how}`)}>{name}</RowText>
            <Button
              onClick={() =>
                run(() => api('DELETE /api/me/shunned/:player', { params: { player: id } }))
              }
            >
              {t(`lift.${how}`)}
            </Button>
          </>
        )}
      </PagedList>
    </Section>
  );
}
