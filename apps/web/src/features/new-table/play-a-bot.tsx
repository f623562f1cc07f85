import { Button, FormError } from '@turnstone/ui';
import { Bot, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useGame } from '../../games';
import { againstBots, fewestWithCompany, isSolo } from './table-size';
import { useOpenTable } from './use-open-table';

/** One click from anywhere to a game. */
export function PlayABot({ game, tone }: { game: string; tone?: 'primary' }) {
  const t = useTranslations('lobby');
  const { open, busy, errorText } = useOpenTable();
  const info = useGame(game);
  const seats = againstBots(info ? fewestWithCompany(info) : 1, 'easy');
  const alone = info && isSolo(info);
  const Icon = alone ? Play : Bot;
  return (
    <>
      <Button tone={tone} aria-disabled={busy} onClick={() => open({ game, seats })}>
        <Icon size={20} aria-hidden />
        {t(alone ? 'playAlone' : 'playABot')}
      </Button>
      <FormError>{errorText}</FormError>
    </>
  );
}
