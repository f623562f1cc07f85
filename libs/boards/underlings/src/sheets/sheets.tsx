import { at } from '@turnstone/engine';
import { Dialog } from '@turnstone/ui';
import { COLORS } from '@turnstone/underlings';
import type { ReactNode } from 'react';
import { ElementIcon } from '../art';
import { spots } from '../play/spots';
import { Piece } from '../table/piece';
import { useScene, type Scene } from '../table/scene';
import { wordChainTitle } from '../words/chain';
import { CardSheet } from './card-sheet';
import { ChainSheet } from './chain-sheet';
import { DeckSheet, PlayerSheet } from './collections';
import styles from './sheets.module.css';
import { StandingsSheet } from './standings-sheet';

/** One dialog shows whatever is most pressing, so that the focus has one place to go back to. */
export function Sheets({ instruction }: { instruction: ReactNode }) {
  const open = contentsOf(useScene());
  return (
    open && (
      <Dialog title={open.title} onClose={open.close}>
        {instruction && <p className={styles.instruction}>{instruction}</p>}
        {open.body}
      </Dialog>
    )
  );
}

interface Contents {
  title: string;
  body: ReactNode;
  close: () => void;
}

function contentsOf({ play, words, names, view }: Scene): Contents | undefined {
  const { risk, sheet, marks } = play;
  if (risk) {
    const title = wordChainTitle(words, view, risk.preview);
    return { title, body: <ChainSheet {...risk} />, close: play.cancel };
  }

  const colors = COLORS.filter((color) => marks.has(spots.color(color)));
  if (colors.length > 0) {
    const body = (
      <div className={styles.colors}>
        {colors.map((color) => (
          <Piece key={color} spot={spots.color(color)} label={words.color(color)}>
            <ElementIcon color={color} />
            {words.color(color)}
          </Piece>
        ))}
      </div>
    );
    const removing = view.decision?.kind === 'remove-elements';
    return {
      title: words.t(removing ? 'hint.which-element' : 'hint.which-color'),
      body,
      close: play.cancel,
    };
  }

  const close = () => {
    play.show(undefined);
    play.cancel();
  };
  switch (sheet?.of) {
    case undefined:
      return undefined;
    case 'card':
      return { title: words.dragon(sheet.dragon), body: <CardSheet id={sheet.dragon} />, close };
    case 'player':
      return { title: at(names, sheet.seat), body: <PlayerSheet seat={sheet.seat} />, close };
    case 'standings':
      return { title: words.t('table.standings'), body: <StandingsSheet />, close };
    case 'deck':
      return { title: words.t('table.deck', { count: view.deckSize }), body: <DeckSheet />, close };
  }
}
