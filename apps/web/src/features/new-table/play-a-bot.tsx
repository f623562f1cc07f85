import { Button, FormError } from '@turnstone/ui';
import { Bot } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useOpenTable } from './use-open-table';

/** One click from anywhere to a game. */
export function PlayABot({ game, tone }: { game: string; tone?: 'primary' }) {
  const t = useTranslations('lobby');
  const { open, busy, errorText } = useOpenTable();
  return (
    <>
      <Button
        tone={tone}
        aria-disabled={busy}
        onClick={() => open({ game, seats: ['me', 'bot:easy'] })}
      >
        <Bot size={20} aria-hidden />
        {t('playABot')}
      </Button>
      <FormError>{errorText}</FormError>
    </>
  );
}
